<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>karst</groupId>
    <artifactId>karst-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>karst-app</artifactId>
  <description>The karst command and the game's front ends.</description>

  <dependencies>
    <dependency>
      <groupId>karst</groupId>
      <artifactId>karst-core</artifactId>
    </dependency>
    <dependency>
      <groupId>karst</groupId>
      <artifactId>karst-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>karst</groupId>
      <artifactId>karst-view</artifactId>
    </dependency>
    <dependency>
      <groupId>karst</groupId>
      <artifactId>karst-wumpus</artifactId>
    </dependency>
    <dependency>
      <groupId>karst</groupId>
      <artifactId>karst-gridworld</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>4.6.0</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-csv</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/karst.jar</outputFile>
              <!-- So that a program which has the jar on its class path can bring its own versions. -->
              <relocations>
                <relocation>
                  <pattern>com.fasterxml.jackson</pattern>
                  <shadedPattern>karst.shaded.jackson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.formdev.flatlaf</pattern>
                  <shadedPattern>karst.shaded.flatlaf</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.github.weisj.jsvg</pattern>
                  <shadedPattern>karst.shaded.jsvg</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>picocli</pattern>
                  <shadedPattern>karst.shaded.picocli</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.jline.utils</pattern>
                  <shadedPattern>karst.shaded.jline.utils</shadedPattern>
                </relocation>
                <!-- org.jline.nativ stays, since its native code finds it by name. -->
                <relocation>
                  <pattern>org.jline.terminal</pattern>
                  <shadedPattern>karst.shaded.jline.terminal</shadedPattern>
                </relocation>
              </relocations>
              <filters combine.children="append">
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/jline/**</exclude>
                    <exclude>com/formdev/flatlaf/natives/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <!-- JLine names its providers in files that relocation does not rewrite. -->
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/jline/providers/jni</resource>
                  <file>${project.basedir}/src/shade/jni</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/jline/providers/dumb</resource>
                  <file>${project.basedir}/src/shade/dumb</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>karst.app.Karst</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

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
          <groupId>com.tngtech.archunit</groupId>
          <artifactId>archunit</artifactId>
          <version>1.5.1</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <!-- Classes named *IT use the finished jar, a real window or a real terminal. -->
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <argLine>-Xmx1g</argLine>
              <systemPropertyVariables>
                <karst.root>${maven.multiModuleProjectDirectory}</karst.root>
                <karst.data>${karst.data}</karst.data>
              </systemPropertyVariables>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
