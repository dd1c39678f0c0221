package karst.app.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes zips in memory. */
public final class Zips {
    private Zips() {}

    /** Zips names and their contents in turn. A content is text or bytes. */
    public static byte[] of(Object... namesAndContents) throws IOException {
        return namedIn(UTF_8, namesAndContents);
    }

    /** Zips likewise, with the names in some encoding. */
    public static byte[] namedIn(Charset names, Object... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (int index = 0; index < namesAndContents.length; index += 2) {
                Object content = namesAndContents[index + 1];
                zip.putNextEntry(new ZipEntry(namesAndContents[index].toString()));
                zip.write(
                        content instanceof byte[] raw ? raw : content.toString().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
