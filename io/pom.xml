<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>karst</groupId>
    <artifactId>karst-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>karst-io</artifactId>
  <description>Reads text files, writes files whole, and explains failures.</description>

  <dependencies>
    <dependency>
      <groupId>karst</groupId>
      <artifactId>karst-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.albfernandez</groupId>
      <artifactId>juniversalchardet</artifactId>
    </dependency>
  </dependencies>
</project>
