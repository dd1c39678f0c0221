package karst.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import karst.app.testing.Checkout;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher's decisions, with a stand-in for Maven. {@link InstallIT} has it make a real first build. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    @TempDir
    Path folder;

    private Checkout checkout;
    private Path bin;

    /** The PATH holds only what the launcher needs, so that a test can leave out Maven or Java. */
    @BeforeEach
    void prepare() throws Exception {
        checkout = Checkout.in(folder);
        bin = Files.createDirectory(folder.resolve("bin"));
        for (String tool : "dirname readlink sed find mkdir touch rm uname locale cp sleep".split(" ")) {
            script(tool, "PATH='" + System.getenv("PATH") + "' exec " + tool + " \"$@\"");
        }
        script("apt-get", "exit 1");
        script("mvn", "echo noise; cp '" + Project.JAR + "' app/target/karst.jar");
    }

    @Test
    void buildsOnlyWhenTheJarIsMissingOrStaleAndKeepsStdoutForTheProgram() throws Exception {
        Outcome first = run("./karst --version");
        assertThat(first.err()).contains("building for the first time").hasLineCount(1);
        assertThat(first.out()).startsWith("Karst ").hasLineCount(1);

        assertThat(run("touch README.md core/src/test/New.java; ./karst --version")
                        .err())
                .isEmpty();
        assertThat(run("rm core/src/main/java/karst/maze/Area.java; ./karst --version")
                        .err())
                .contains("building again");
        assertThat(run("./karst --version").err()).isEmpty();
    }

    @Test
    void twoFirstRunsAtOnceBuildOnce() throws Exception {
        script("mvn", "sleep 1; cp '" + Project.JAR + "' app/target/karst.jar");

        Outcome both = run("./karst --version & ./karst --version; wait");

        assertThat(both.out()).hasLineCount(2);
        assertThat(both.err()).containsOnlyOnce("building");
    }

    @Test
    void failedBuildIsNeverTakenForAGoodOne() throws Exception {
        script("mvn", "echo half >app/target/karst.jar; echo reason; exit 1");

        for (int attempt = 0; attempt < 2; attempt++) {
            Outcome outcome = run("./karst");
            assertThat(outcome.err()).contains("the build failed", "build.log");
            assertThat(outcome.status()).isEqualTo(2);
        }
        assertThat(checkout.root().resolve("app/target/build.log")).hasContent("reason");
    }

    /** No system has a locale xx_XX. */
    @ParameterizedTest
    @ValueSource(strings = {"LC_ALL=C", "LANG=xx_XX.UTF-8", "LC_ALL=xx_XX", "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8"})
    void worksFromAnotherFolderThroughALinkOnAFileWithAnAccent(String locale) throws Exception {
        Files.createSymbolicLink(
                bin.resolve("karst"), bin.relativize(checkout.root().resolve("karst")));

        Outcome outcome = run("cd ..; name=$(printf 'gr\\303\\266\\303\\237e 1.txt'); echo '.#.' >\"$name\";"
                + " unset LC_ALL LC_CTYPE; " + locale
                + " karst path \"$name\" --from 0,0 --to 0,2; status=$?; rm \"$name\"; exit $status");

        assertThat(outcome.out()).startsWith("No route from 0,0 to 0,2");
        assertThat(outcome.status()).isOne();
    }

    @Test
    void missingMavenGetsTheWayToInstallIt() throws Exception {
        Files.delete(bin.resolve("mvn"));

        run("./karst").assertRefused("needs Maven", "sudo apt-get install maven");
    }

    @Test
    void missingOrOldJavaGetsTheWayToInstallAJdk() throws Exception {
        run("unset JAVA_HOME; ./karst").assertRefused("no java", "apt-get install");
        run("JAVA_HOME=/nowhere ./karst").assertRefused("JAVA_HOME is /nowhere");

        script("java", "echo 'java version \"1.8.0_402\"' >&2");
        run("unset JAVA_HOME; ./karst").assertRefused("17 or later", "is version 8", "apt-get install");

        Files.writeString(folder.resolve("release"), "JAVA_VERSION=\"11.0.2\"\n");
        run("unset JAVA_HOME; ./karst").assertRefused("is version 11");
    }

    @Test
    void solvesAPublishedMap() throws Exception {
        Path map = Project.DATA.resolve("movingai/dao/brc202d.map");
        assumeTrue(Files.exists(map), "no " + map);

        assertThat(run("./karst path '" + map + "' --from 250,93 --to 395,255").out())
                .contains("cost 1005.7");
    }

    @Test
    void windowsLauncherHasWindowsLineEnds() throws IOException {
        assertThat(Files.readString(Project.ROOT.resolve("karst.cmd"))).doesNotContainPattern("[^\r]\n");
    }

    private Outcome run(String line) throws Exception {
        return checkout.run("PATH='" + bin + "'; " + line);
    }

    private void script(String name, String body) throws IOException {
        Path file = Files.writeString(bin.resolve(name), "#!/bin/sh\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
    }
}
