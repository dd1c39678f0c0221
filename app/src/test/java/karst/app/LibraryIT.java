package karst.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.tools.ToolProvider;
import karst.app.testing.NewUser;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Installs the libraries for a new user, and builds a separate Maven project on each. */
@DisabledOnOs(OS.WINDOWS)
@Execution(CONCURRENT)
@ResourceLock("installing")
class LibraryIT {
    /** The manifest tells what Maven put on the class path. */
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>demo</groupId><artifactId>%s</artifactId><version>1</version>
              <properties><maven.compiler.release>17</maven.compiler.release></properties>
              <dependencies>%s</dependencies>
              <build>
                <finalName>demo</finalName>
                <plugins>
                  <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
                  <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version></plugin>
                  <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
                  <plugin>
                    <artifactId>maven-jar-plugin</artifactId><version>3.5.1</version>
                    <configuration><archive><manifest>
                      <mainClass>demo.%s</mainClass>
                      <addClasspath>true</addClasspath>
                      <classpathLayoutType>repository</classpathLayoutType>
                      <classpathPrefix>%s</classpathPrefix>
                    </manifest></archive></configuration>
                  </plugin>
                </plugins>
              </build>
            </project>
            """;

    private static NewUser user;
    private static Path projects;

    private enum Library {
        CORE("FindRoute", "(?is)found in \\d+ steps.*"),
        FORMATS("ReadMap", "60 x 15\n"),
        GRIDWORLD("CheckCritter", "(?s).+"),
        WUMPUS("OneGame", "S1-\\S+ won \\d+\n");

        final String module = name().toLowerCase(Locale.ROOT);
        final String example;
        final String output;

        Library(String example, String output) {
            this.example = example;
            this.output = output;
        }
    }

    @BeforeAll
    static void installAndBuild(@TempDir Path folder) throws Exception {
        user = NewUser.get();
        projects = folder;
        // The launcher has compiled these already. The app is left out, since ManualIT is running its jar.
        succeeded(user.run(user.checkout(), "mvn -B -q -Dquick install -pl formats,gridworld,wumpus -am"));
        StringBuilder modules = new StringBuilder();
        for (Library library : Library.values()) {
            writeProject(library);
            modules.append("<module>").append(library.module).append("</module>");
        }
        // One list of projects saves three starts of Maven. They inherit nothing from it.
        Files.writeString(projects.resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>demo</groupId><artifactId>all</artifactId><version>1</version><packaging>pom</packaging>
                  <modules>%s</modules>
                </project>
                """.formatted(modules));
        succeeded(user.run(projects, "MAVEN_OPTS=\"$MAVEN_OPTS -XX:TieredStopAtLevel=1\" mvn -B -q package"));
    }

    @Test
    void coreBringsNothingElse() throws IOException {
        assertThat(jarsOf(Library.CORE)).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource
    void worksOnTheClassPath(Library library) throws Exception {
        assertThat(java("-jar '" + demoJar(library) + "'")).matches(library.output);
    }

    @ParameterizedTest
    @EnumSource
    void worksOnTheModulePath(Library library, @TempDir Path folder) throws Exception {
        String path = jarsOf(library).stream().map(Path::toString).collect(Collectors.joining(":"));
        Path module = Files.writeString(
                folder.resolve("module-info.java"), "module demo { requires karst." + library.module + "; }");
        String[] arguments = {"-Werror", "-p", path, "-d", folder + "", module + "", sourceOf(library) + ""};

        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        assertThat(java("-p '" + path + ":" + folder + "' -m demo/demo." + library.example))
                .matches(library.output);
    }

    @ParameterizedTest
    @EnumSource
    void comesWithSourcesAndTheJavadocOfWhatItExports(Library library) throws IOException {
        Path jar = jarsOf(library).get(0);
        List<String> exported = ModuleFinder.of(jar).findAll().iterator().next().descriptor().exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .toList();

        assertThat(read(jar, "sources", "module-info.java")).contains("module karst." + library.module);
        assertThat(read(jar, "javadoc", "element-list").lines().skip(1)).containsExactlyInAnyOrderElementsOf(exported);
    }

    /** The dependency is the one that the manual shows. */
    private static void writeProject(Library library) throws IOException {
        String dependency = Files.readString(Project.ROOT.resolve("docs/library.md"))
                .replaceFirst("(?s).*?```xml\n(.*?)```.*", "$1")
                .replace("karst-core", "karst-" + library.module);
        Files.createDirectories(sourceOf(library).getParent());
        Files.writeString(
                sourceOf(library),
                "package demo;\n" + Files.readString(Project.ROOT.resolve("examples/" + library.example + ".java")));
        Files.writeString(
                projects.resolve(library.module + "/pom.xml"),
                POM.formatted(
                        library.module,
                        dependency,
                        library.example,
                        user.mavenRepository().toUri()));
    }

    private static Path sourceOf(Library library) {
        return projects.resolve(library.module + "/src/main/java/demo/" + library.example + ".java");
    }

    private static Path demoJar(Library library) {
        return projects.resolve(library.module + "/target/demo.jar");
    }

    /** Returns the library's jar, and then those that it needs. */
    private static List<Path> jarsOf(Library library) throws IOException {
        try (JarFile demo = new JarFile(demoJar(library).toFile())) {
            String classPath = demo.getManifest().getMainAttributes().getValue("Class-Path");
            return Stream.of(classPath.split(" "))
                    .map(URI::create)
                    .map(Path::of)
                    .toList();
        }
    }

    private static String read(Path jar, String classifier, String entry) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toString().replaceFirst("\\.jar$", "-" + classifier + ".jar"))) {
            return new String(zip.getInputStream(zip.getEntry(entry)).readAllBytes(), UTF_8);
        }
    }

    private static String java(String arguments) throws Exception {
        Outcome outcome = user.run(user.checkout(), "\"$JAVA_HOME/bin/java\" " + arguments);
        succeeded(outcome);
        assertThat(outcome.err()).isEmpty();
        return outcome.out();
    }

    private static void succeeded(Outcome outcome) {
        assertThat(outcome.status()).as("%s", outcome).isZero();
    }
}
