package karst.view;

import java.io.IOException;
import java.nio.file.Path;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Refusal;

/** Writes the files of pictures and animations, with or without a display. */
public final class PictureFiles {
    private PictureFiles() {}

    /** Draws into a file, whole or not at all. Any failure is a refusal that names the file. */
    public static void write(Path file, WholeFile.Content drawing) {
        System.setProperty("java.awt.headless", "true"); // It has no effect once a window is open.
        try {
            WholeFile.write(file, drawing);
        } catch (IOException failure) {
            throw Failures.cannotWrite(file, failure);
        } catch (LinkageError | InternalError noGraphics) {
            throw new Refusal("cannot draw " + file + ": this Java has no fonts or no graphics library; try .svg");
        }
    }
}
