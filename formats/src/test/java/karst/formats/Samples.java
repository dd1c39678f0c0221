package karst.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** Files for tests, and pieces of them. */
public final class Samples {
    public static final byte[] PNG_SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};

    /** Two chunks of walls in a group, over a floor that reaches further east. */
    public static final String INFINITE_TMX = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!DOCTYPE map SYSTEM "no-such-file.dtd">
            <map orientation="orthogonal" width="9" height="9" infinite="1">
             <layer name="Floor"><data><chunk x="2" y="0" width="1" height="1"><tile gid="1"/></chunk></data></layer>
             <objectgroup name="Walls"><object id="1"/></objectgroup>
             <group name="Cellar"><layer name="Walls" width="9" height="9"><data encoding="csv">
              <chunk x="-2" y="-1" width="2" height="1">2147483649,0</chunk>
              <chunk x="0" y="0" width="2" height="1">2147483648,<!-- split -->1<![CDATA[2]]></chunk>
             </data></layer></group>
            </map>
            """;

    public static final String INFINITE_TMJ = """
            {"infinite": true, "layers": [
             {"chunks": [{"data": [1], "height": 1, "width": 1, "x": 2, "y": 0}], "name": "Floor", "type": "tilelayer"},
             {"name": "Walls", "objects": [{"id": 1}], "type": "objectgroup"},
             {"layers": [{"chunks": [
               {"data": [2147483649, 0], "height": 1, "width": 2, "x": -2, "y": -1},
               {"data": [2147483648, 12], "height": 1, "width": 2, "x": 0, "y": 0}],
              "name": "Walls", "type": "tilelayer"}], "name": "Cellar", "type": "group"}],
             "orientation": "orthogonal", "type": "map"}
            """;

    private Samples() {}

    public static Path karst(String name) {
        return Path.of("src/test/resources/maps/version-1-" + name + ".karst");
    }

    /** Adds a chunk to a PNG file, with its checksum. */
    public static void putChunk(ByteBuffer png, String type, byte[] body) {
        CRC32 checksum = new CRC32();
        checksum.update(type.getBytes(US_ASCII));
        checksum.update(body);
        png.putInt(body.length).put(type.getBytes(US_ASCII)).put(body).putInt((int) checksum.getValue());
    }

    /** Mends the checksum of a {@code .karst} file. */
    public static byte[] resealed(byte[] karst) {
        CRC32 checksum = new CRC32();
        checksum.update(karst, 0, karst.length - Integer.BYTES);
        return ByteBuffer.wrap(karst)
                .putInt(karst.length - Integer.BYTES, (int) checksum.getValue())
                .array();
    }

    /** Returns tiles in Tiled's base64, with the compression of this name, which may be empty. */
    public static String base64(String compression, int... tiles) throws IOException {
        ByteBuffer plain = ByteBuffer.allocate(tiles.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(tiles).forEach(plain::putInt);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(plain.array());
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    /** Returns a {@code .tmx} map of one square layer in base64. */
    public static String tmx(int side, String compression, int... tiles) throws IOException {
        return """
                <map><layer name='a' width='%d' height='%d'><data encoding='base64' compression='%s'>
                  %s
                </data></layer></map>""".formatted(side, side, compression, base64(compression, tiles));
    }

    /** Likewise for {@code .tmj}. */
    public static String tmj(int side, String compression, int... tiles) throws IOException {
        return "{'layers':[{'data':'%s','compression':'%s','name':'a','width':%d,'height':%d}]}"
                .formatted(base64(compression, tiles), compression, side, side)
                .replace('\'', '"');
    }
}
