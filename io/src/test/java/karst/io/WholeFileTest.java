package karst.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
    @TempDir
    Path folder;

    @Test
    void failureHalfwayKeepsTheOldFileAndLeavesNoOther() throws IOException {
        Path file = Files.writeString(folder.resolve("a.svg"), "old");

        assertThatThrownBy(() -> WholeFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessage(file + ": No space left on device");

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.svg");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linkStaysALinkAndAPrivateFileStaysPrivate() throws IOException {
        Path file = Files.writeString(folder.resolve("a.svg"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.svg"), file);

        WholeFile.write(link, out -> out.write('n'));

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void firstWriteInAFolderDeletesOnlyAbandonedDrafts() throws IOException {
        Files.createFile(folder.resolve(".karst-1-2-3.tmp"));
        Files.createFile(folder.resolve(".karst-notes.tmp"));

        WholeFile.write(folder.resolve("a.svg"), out -> out.write('n'));

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.svg", ".karst-notes.tmp");
    }
}
