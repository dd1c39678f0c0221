package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import karst.app.testing.Project;
import karst.formats.MapFile;
import karst.io.WholeFile;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The drafts of files that are written whole, from one process to another. */
class DraftsIT {
    private static final MapFile MAP = MapFile.of(new ChunkedMaze(2, 2));

    @TempDir
    Path folder;

    private final List<Process> writers = new ArrayList<>();

    /** Writes a file, but stops halfway until its input ends. */
    static final class SlowWriter {
        private SlowWriter() {}

        public static void main(String[] args) throws IOException {
            Path file = Path.of(args[0]);
            WholeFile.write(file, out -> {
                // The sweep of this write must not cost the process its lock on the outer draft.
                MapFile.of(new ChunkedMaze(1, 1)).write(file.resolveSibling("inner.txt"));
                System.out.println("halfway");
                System.in.transferTo(out);
                out.write('x');
            });
        }
    }

    @AfterEach
    void endWriters() {
        writers.forEach(Process::destroyForcibly);
    }

    @ParameterizedTest
    @ValueSource(strings = {"map", "picture"})
    void laterWriteClearsAKilledWritersDraftButNoLiveOnes(String kind) throws Exception {
        Process live = stoppedHalfway("live.svg");
        stoppedHalfway("killed.svg").destroyForcibly().waitFor();
        Files.createFile(folder.resolve(".karst-notes.tmp"));
        assertThat(folder.toFile().list()).hasSize(4);

        if (kind.equals("map")) {
            MAP.write(folder.resolve("later.txt"));
        } else {
            WholeFile.write(folder.resolve("later.txt"), out -> out.write('y'));
        }
        live.getOutputStream().close();

        assertThat(live.waitFor()).isZero();
        assertThat(folder.resolve("live.svg")).hasContent("x");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("live.svg", "inner.txt", "later.txt", ".karst-notes.tmp");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void terminatedWriterLeavesNoDraft() throws Exception {
        Process writer = stoppedHalfway("a.svg");

        writer.toHandle().destroy();
        writer.waitFor();

        assertThat(folder.toFile().list()).containsExactly("inner.txt");
    }

    @Test
    void mapIsWrittenIntoAZipFile() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
            MAP.write(zip.getPath("a.txt"));

            assertThat(zip.getPath("a.txt")).hasContent("..\n..");
        }
    }

    private Process stoppedHalfway(String name) throws IOException {
        String classPath = Project.JAR + File.pathSeparator + Project.ROOT.resolve("app/target/test-classes");
        String file = folder.resolve(name).toString();
        Process writer =
                new ProcessBuilder(Project.JAVA.toString(), "-cp", classPath, SlowWriter.class.getName(), file).start();
        writers.add(writer);
        assertThat(writer.inputReader().readLine()).isEqualTo("halfway");
        return writer;
    }
}
