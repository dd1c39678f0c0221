<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>karst</groupId>
    <artifactId>karst-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>karst-runner</artifactId>
  <description>Compiles users' code and runs it, seeded and stoppable.</description>

  <dependencies>
    <dependency>
      <groupId>karst</groupId>
      <artifactId>karst-gridworld</artifactId>
    </dependency>
    <dependency>
      <groupId>karst</groupId>
      <artifactId>karst-io</artifactId>
    </dependency>
    <dependency>
      <groupId>karst</groupId>
      <artifactId>karst-console</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
    </dependency>
  </dependencies>
</project>
