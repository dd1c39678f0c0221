package karst.wumpus.desktop.storage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import karst.io.WholeFile;
import karst.text.Refusal;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.save.SaveFormat;

/**
 * The SHA-256 hash of a game as it is saved, by which a process tells its own save from one that another has written
 * since.
 *
 * @param sha256 the hash, in hexadecimal
 */
record SaveDigest(String sha256) {
    static SaveDigest of(Match match) throws IOException {
        return ofBytes(out -> SaveFormat.write(match, out));
    }

    /** Tells whether a file holds this very game, however its JSON is laid out. */
    boolean isIn(Path file) {
        try {
            return Files.isRegularFile(file)
                    && (equals(ofBytes(out -> Files.copy(file, out))) || equals(of(SaveFile.read(file))));
        } catch (IOException | Refusal unreadable) {
            return false;
        }
    }

    private static SaveDigest ofBytes(WholeFile.Content content) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            content.writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            return new SaveDigest(HexFormat.of().formatHex(digest.digest()));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java has SHA-256", impossible);
        }
    }
}
