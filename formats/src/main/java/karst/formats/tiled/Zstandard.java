package karst.formats.tiled;

import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.zip.ZipException;

/** Unpacks Zstandard with aircompressor. It does so whole, since a stream's window may grow without a limit. */
final class Zstandard {
    /** A block of four bytes repeats one byte at most 128 KiB times. */
    private static final long HIGHEST_RATIO = 1 << 15;

    private Zstandard() {}

    /**
     * Returns the bytes, or nothing if the data says that there are more than a limit.
     *
     * @throws ZipException if the data is damaged, or goes past the limit without having said so
     */
    static Optional<InputStream> unpack(byte[] packed, long limit, ReadBudget budget) throws IOException {
        try {
            if (ZstdDecompressor.getDecompressedSize(packed, 0, packed.length) > limit) {
                return Optional.empty();
            }
            long room = Math.min(limit, packed.length * HIGHEST_RATIO);
            budget.checkRoomFor(room);
            byte[] plain = new byte[(int) room];
            int length = new ZstdDecompressor().decompress(packed, 0, packed.length, plain, 0, plain.length);
            return Optional.of(new ByteArrayInputStream(plain, 0, length));
        } catch (RuntimeException garbled) { // Damage comes as its own exception, and as indexes out of bounds.
            throw new ZipException(garbled.toString());
        }
    }
}
