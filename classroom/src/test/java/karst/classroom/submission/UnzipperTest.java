package karst.classroom.submission;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnzipperTest {
    // Where a central header has these fields.
    private static final int FLAGS = 8;
    private static final int CHECKSUM = 16;
    private static final int SIZE = 24;

    @TempDir
    Path folder;

    @Test
    void onlyWhatIsNeededIsUnpackedAndAllOfItInside() throws IOException {
        String absolute = folder.resolve("B.java").toString();
        byte[] zip = zipOf(
                "../A.java",
                "",
                absolute,
                "",
                "C:\\..\\src\\C.java",
                "",
                "A.class",
                "",
                "__MACOSX/A.java",
                "",
                "a.gif",
                "");

        assertThat(unpack(zip, 100)).containsExactly("A.class");

        try (Stream<Path> all = Files.walk(folder)) {
            assertThat(all.filter(file -> Files.isRegularFile(file) && !file.endsWith("in.zip")))
                    .allMatch(file -> file.startsWith(folder.resolve("out")))
                    .map(FileNames::of)
                    .containsExactlyInAnyOrder("A.java", "B.java", "C.java", "a.gif");
        }
    }

    @Test
    void headerThatUnderstatesItsSizeDoesNotPassTheLimit() throws IOException {
        byte[] zip = withField(zipOf("A.java", new byte[1_000_000]), SIZE, 10);

        assertThatThrownBy(() -> unpack(zip, 100_000)).hasMessageContaining("may unpack to at most");
        assertThat(Files.size(folder.resolve("out/A.java"))).isLessThanOrEqualTo(100_000);
    }

    @Test
    void entriesAreLimited() throws IOException {
        byte[] zip = zipOf(
                IntStream.rangeClosed(0, 2 * Unzipper.MOST_ENTRIES + 1).boxed().toArray());

        assertThatThrownBy(() -> unpack(zip, 100)).hasMessageContaining("at most 20000 entries");
    }

    @Test
    void damageAndPasswordsAreNamed() throws IOException {
        byte[] zip = zipOf("A.java", "class A {}");

        assertThatThrownBy(() -> unpack(withField(zip, FLAGS, 1), 100)).hasMessage("it needs a password");
        assertThatThrownBy(() -> unpack(withField(zip, CHECKSUM, 1), 100)).hasMessageContaining("damaged");
        assertThatThrownBy(() -> unpack(new byte[0], 100)).hasMessageContaining("damaged");
    }

    private List<String> unpack(byte[] zip, long mostBytes) throws IOException {
        return Unzipper.forSubmission(mostBytes)
                .unpack(Files.write(folder.resolve("in.zip"), zip), folder.resolve("out"));
    }

    private static byte[] withField(byte[] zip, int offset, int value) {
        int header = new String(zip, ISO_8859_1).lastIndexOf("PK\1\2");
        return ByteBuffer.wrap(zip.clone())
                .order(LITTLE_ENDIAN)
                .putInt(header + offset, value)
                .array();
    }

    /** Zips names and their contents in turn. A content is text or bytes. */
    private static byte[] zipOf(Object... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int index = 0; index < namesAndContents.length; index += 2) {
                Object content = namesAndContents[index + 1];
                zip.putNextEntry(new ZipEntry(namesAndContents[index].toString()));
                zip.write(
                        content instanceof byte[] raw ? raw : content.toString().getBytes(ISO_8859_1));
            }
        }
        return bytes.toByteArray();
    }
}
