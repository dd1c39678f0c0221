package karst.editor.document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import karst.formats.FormatException;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import karst.text.Texts;

/** Works out what saving a document would lose, of the map or of the file that it replaces. */
public final class SaveWarnings {
    private SaveWarnings() {}

    /** Returns a sentence for each loss that the user has not yet accepted by saving in that file. */
    public static List<String> of(MapDocument document, Path file) throws IOException {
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
        if (document.placements().losses().stream().anyMatch(losses::contains)) {
            warnings.add("No format holds links or occupied cells.");
        }
        if (isOwn && document.isFileChanged()) {
            warnings.add("Another program has written " + name + " meanwhile.");
        } else if (isOwn && !document.wasSaved() && isOfAnotherFormat(file)) {
            warnings.addAll(ofRewriting(file, name, document.options()));
        }
        return warnings;
    }

    /** Karst's own format loses nothing, and its giant maps should not be in the heap twice. */
    private static boolean isOfAnotherFormat(Path file) {
        return Files.exists(file) && !file.toString().toLowerCase(Locale.ROOT).endsWith(".karst");
    }

    /** Tries out a save without an edit. A full temporary folder or heap must not stand in the way of the real one. */
    private static List<String> ofRewriting(Path file, String name, ReadOptions options) {
        String restyled = "Saving rewrites " + name + " in Karst's own colours, characters or numbers.";
        try {
            Path folder = Files.createTempDirectory("karst-");
            Path copy = folder.resolve(String.valueOf(file.getFileName()));
            Path second = folder.resolve("again-" + file.getFileName());
            try {
                if (isRewrittenAlike(file, options, copy)) {
                    return List.of();
                }
                return isReadAlike(copy, options, second)
                        ? List.of(restyled)
                        : List.of(restyled, "From then on it is misread with the options that it was opened with.");
            } finally {
                Files.deleteIfExists(copy);
                Files.deleteIfExists(second);
                Files.delete(folder);
            }
        } catch (IOException | OutOfMemoryError unknown) {
            return List.of(restyled);
        }
    }

    /** Tells whether a file that Karst wrote means the same under some options. */
    private static boolean isReadAlike(Path written, ReadOptions options, Path copy) throws IOException {
        try {
            return isRewrittenAlike(written, options, copy);
        } catch (FormatException refused) {
            return false;
        }
    }

    private static boolean isRewrittenAlike(Path file, ReadOptions options, Path copy) throws IOException {
        MapFile.read(file, options).write(copy);
        return Files.mismatch(file, copy) < 0;
    }
}
