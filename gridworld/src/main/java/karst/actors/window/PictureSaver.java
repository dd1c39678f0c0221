package karst.actors.window;

import java.awt.Component;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.view.Picture;
import karst.view.PictureFormat;

/** The dialogs that ask where to save a picture, and save it. */
final class PictureSaver {
    private PictureSaver() {}

    /** Returns what became of it, unless the user cancelled. */
    static Optional<String> save(Picture picture, Component parent) {
        JFileChooser chooser = new JFileChooser(new File("").getAbsoluteFile());
        chooser.setDialogTitle("Save a picture, as .png or .svg");
        chooser.setSelectedFile(new File("world.png"));
        if (chooser.showSaveDialog(parent) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        Path typed = chooser.getSelectedFile().toPath();
        Path file = PictureFormat.of(typed).isPresent() ? typed : typed.resolveSibling(typed.getFileName() + ".png");
        if (Files.exists(file)
                && JOptionPane.OK_OPTION
                        != JOptionPane.showConfirmDialog(
                                parent,
                                "Replace " + file.getFileName() + "?",
                                "The file exists",
                                JOptionPane.OK_CANCEL_OPTION)) {
            return Optional.empty();
        }
        try {
            WholeFile.write(file, out -> PictureFormat.of(file).orElseThrow().write(picture, out));
            return Optional.of("Saved " + file);
        } catch (IOException failure) {
            JOptionPane.showMessageDialog(
                    parent,
                    "Cannot write " + file + ": " + Failures.reasonOf(failure),
                    "Not saved",
                    JOptionPane.ERROR_MESSAGE);
            return Optional.empty();
        }
    }
}
