package karst.editor.document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import karst.formats.MapFile;
import karst.text.Texts;

/** Works out what saving a document would lose, of the map or of the file that it replaces. */
public final class SaveWarnings {
    private SaveWarnings() {}

    /** Returns a sentence for each loss that the user has not yet accepted by saving in that file. */
    public static List<String> of(MapDocument document, Path file, MapLoader loader) throws IOException {
        String name = Texts.quoted(String.valueOf(file.getFileName()));
        boolean isOwn = document.file().filter(file::equals).isPresent();
        List<String> warnings = new ArrayList<>();
        List<String> losses = new ArrayList<>(document.lossesIn(file));
        if (isOwn) {
            losses.removeAll(document.acceptedLosses());
        }
        if (!losses.isEmpty()) {
            warnings.add(name + " will not keep " + Texts.listed(losses, "or") + ".");
        }
        if (isOwn && document.isFileChanged()) {
            warnings.add("Another program has written " + name + " meanwhile.");
        } else if (isOwn && !document.wasSaved() && isOfAnotherFormat(file) && !survivesRewriting(file, loader)) {
            warnings.add("Saving rewrites " + name + " in Karst's own colours, characters or numbers.");
        }
        return warnings;
    }

    /** Karst's own format loses nothing, and its giant maps should not be in the heap twice. */
    private static boolean isOfAnotherFormat(Path file) {
        return Files.exists(file) && !file.toString().toLowerCase(Locale.ROOT).endsWith(".karst");
    }

    /** Tells whether a file is known to come out as it is, were it saved without an edit. */
    private static boolean survivesRewriting(Path file, MapLoader loader) {
        try {
            return isRewrittenAlike(file, loader);
        } catch (IOException | OutOfMemoryError unknown) {
            return false; // A full temporary folder or heap must not stand in the way of a save.
        }
    }

    private static boolean isRewrittenAlike(Path file, MapLoader loader) throws IOException {
        MapFile map = loader.read(file);
        Path folder = Files.createTempDirectory("karst-");
        Path copy = folder.resolve(String.valueOf(file.getFileName()));
        try {
            map.write(copy);
            return Files.mismatch(file, copy) < 0;
        } finally {
            Files.deleteIfExists(copy);
            Files.delete(folder);
        }
    }
}
