package karst.editor.window;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import karst.editor.document.MapDocument;
import karst.text.Refusal;
import karst.text.Texts;

/** The file choosers for opening, saving and exporting a map, with the formats that each offers. */
public final class MapFileChooser {
    private static final FileNameExtensionFilter KARST = format("Karst map, of any size", "karst");
    private static final FileNameExtensionFilter TEXT = format("Text", "txt");
    private static final FileNameExtensionFilter MOVING_AI = format("Moving AI map", "map");
    private static final FileNameExtensionFilter CSV = format("Spreadsheet", "csv");
    private static final FileNameExtensionFilter PNG = format("Picture", "png");
    private static final FileNameExtensionFilter SVG = format("Drawing", "svg");

    /** Those that can be opened again. */
    private static final List<FileNameExtensionFilter> SAVED = List.of(KARST, TEXT, MOVING_AI, CSV, PNG);

    private static final List<FileNameExtensionFilter> EXPORTED = List.of(PNG, SVG, TEXT, MOVING_AI, CSV, KARST);

    private final Component owner;

    MapFileChooser(Component owner) {
        this.owner = owner;
    }

    /** Tells whether a file's extension names a format that is both written and read. */
    public static boolean canSaveIn(Path file) {
        return isAnyOf(SAVED, file);
    }

    /** Returns the extensions that {@link #canSaveIn} accepts, as a phrase. */
    public static String savedExtensions() {
        return extensionsOf(SAVED);
    }

    Optional<Path> toOpen(MapDocument current) {
        JFileChooser chooser = chooser("Open a map", current);
        return chooser.showOpenDialog(owner) == JFileChooser.APPROVE_OPTION
                ? pathOf(chooser.getSelectedFile().getPath())
                : Optional.empty();
    }

    Optional<Path> toSave(MapDocument document) {
        return toWrite("Save", document, SAVED);
    }

    Optional<Path> toExport(MapDocument document) {
        return toWrite("Export", document, EXPORTED);
    }

    /** A name without an extension gets that of the chosen format. */
    private Optional<Path> toWrite(String verb, MapDocument document, List<FileNameExtensionFilter> formats) {
        JFileChooser chooser = chooser(verb + " the map", document);
        chooser.setDialogType(JFileChooser.SAVE_DIALOG);
        chooser.setAcceptAllFileFilterUsed(false);
        formats.forEach(chooser::addChoosableFileFilter);
        chooser.setSelectedFile(
                new File(document.name().replaceFirst("\\.[^.]*$", "").replace(", seed ", "-")));
        while (chooser.showDialog(owner, verb) == JFileChooser.APPROVE_OPTION) {
            File typed = chooser.getSelectedFile();
            String extension = ((FileNameExtensionFilter) chooser.getFileFilter()).getExtensions()[0];
            Optional<Path> file = pathOf(typed.getName().contains(".") ? typed.getPath() : typed + "." + extension);
            if (file.isPresent() && accepts(formats, file.get())) {
                return file;
            }
        }
        return Optional.empty();
    }

    private boolean accepts(List<FileNameExtensionFilter> formats, Path file) {
        String name = Texts.quoted(String.valueOf(file.getFileName()));
        if (!isAnyOf(formats, file)) {
            MessageDialogs.showError(owner, new Refusal(name + " does not end in " + extensionsOf(formats)));
            return false;
        }
        return Files.notExists(file)
                || MessageDialogs.warn(owner, "Replace the file", name + " exists. Replace it?", "Replace", "Cancel")
                        == 0;
    }

    private Optional<Path> pathOf(String name) {
        try {
            return Optional.of(Path.of(name));
        } catch (InvalidPathException invalid) {
            MessageDialogs.showError(owner, new Refusal(Texts.quoted(name) + " cannot be the name of a file"));
            return Optional.empty();
        }
    }

    private static JFileChooser chooser(String title, MapDocument document) {
        Path folder = document.file()
                .map(file -> file.toAbsolutePath().getParent())
                .orElse(Path.of("").toAbsolutePath());
        JFileChooser chooser = new JFileChooser(folder.toFile());
        chooser.setDialogTitle(title);
        return chooser;
    }

    private static boolean isAnyOf(List<FileNameExtensionFilter> formats, Path file) {
        return formats.stream().anyMatch(format -> format.accept(file.toFile()));
    }

    private static String extensionsOf(List<FileNameExtensionFilter> formats) {
        return Texts.listed(
                formats.stream().map(format -> "." + format.getExtensions()[0]).toList(), "or");
    }

    private static FileNameExtensionFilter format(String name, String extension) {
        return new FileNameExtensionFilter(name + " (." + extension + ")", extension);
    }
}
