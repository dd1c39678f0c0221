<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>karst</groupId>
    <artifactId>karst-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>karst-wumpus-desktop</artifactId>
  <description>The game's window, terminal, plain lines and JSON, and where its saves are kept.</description>

  <dependencies>
    <dependency>
      <groupId>karst</groupId>
      <artifactId>karst-wumpus-ui</artifactId>
    </dependency>
    <dependency>
      <groupId>karst</groupId>
      <artifactId>karst-view</artifactId>
    </dependency>
    <dependency>
      <groupId>karst</groupId>
      <artifactId>karst-formats</artifactId>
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
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>karst</groupId>
          <artifactId>karst-wumpus-ui</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <!-- The test in a real terminal, in app, takes the screens that it expects from these tests. -->
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>test-jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
