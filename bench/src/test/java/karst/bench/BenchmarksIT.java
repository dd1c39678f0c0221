package karst.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's benchmark commands. Maven has just built their jar, so the script gets a stand-in for it. */
@DisabledOnOs(OS.WINDOWS)
class BenchmarksIT {
    private static final Path ROOT = Path.of(System.getProperty("karst.root"));

    @TempDir
    Path bin;

    @Test
    void everyBenchmarkRunsAndPrintsItsTable() throws Exception {
        assertThat(run("bench/run --brief")).contains("ChunkedMaze", "gdx-ai", "MASON", "SquidLib", "JGraphT");
    }

    static List<String> commands() throws IOException {
        return Files.readAllLines(ROOT.resolve("docs/performance.md")).stream()
                .filter(line -> line.startsWith("bench/run"))
                .map(line -> line.replaceFirst(" +#.*", ""))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void theManualNamesOnlyOptionsThatExist(String command) throws Exception {
        assertThat(run(command + " --help")).contains("Usage:");
    }

    private String run(String command) throws IOException, InterruptedException {
        Path maven = Files.writeString(bin.resolve("mvn"), "#!/bin/sh\n");
        Files.setPosixFilePermissions(maven, PosixFilePermissions.fromString("rwxr-xr-x"));
        ProcessBuilder shell = new ProcessBuilder("nice", "sh", "-c", command).directory(ROOT.toFile());
        shell.environment().merge("PATH", bin.toString(), (usual, ours) -> ours + File.pathSeparator + usual);
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        shell.environment().put("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
        Process process = shell.redirectErrorStream(true).start();
        String output = process.inputReader().lines().collect(Collectors.joining("\n"));
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
