package karst.view;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that a {@link Picture} can be saved as. */
public enum PictureFormat {
    SVG,
    PNG;

    /** Returns the format that a file's extension names, in any letter case. */
    public static Optional<PictureFormat> of(Path file) {
        String name = file.toString().toUpperCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith("." + format.name()))
                .findFirst();
    }

    /** Writes a picture, and leaves the stream open. */
    public void write(Picture picture, OutputStream out) throws IOException {
        switch (this) {
            case SVG -> SvgSurface.write(picture, out);
            case PNG -> GraphicsSurface.writePng(picture, out);
        }
    }
}
