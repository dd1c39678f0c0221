package karst.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import karst.console.Format;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Refusal;
import karst.view.Picture;
import karst.view.PictureFiles;
import karst.view.PictureFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --format} and {@code -o}, which mean the same in every command. */
public final class OutputOptions {
    @Option(names = "--format", paramLabel = "text|json|csv", description = "How to print the result. Default: text.")
    private Format format = Format.TEXT;

    @Option(names = "-o", paramLabel = "FILE", description = "Also draw it, in a .svg or .png file.")
    private @Nullable Path file;

    /** Returns how to print the result. */
    public Format format() {
        return format;
    }

    /** Refuses, before any work is done, a picture that could not be saved or that would replace the input. */
    public void check(Path input) throws IOException {
        if (file == null) {
            return;
        }
        formatOf(file);
        checkApart(file, input);
        checkWritable(file);
    }

    /** Refuses a file in a missing or read-only place, so that no long job is done in vain. */
    public static void checkWritable(Path file) {
        try {
            WholeFile.checkWritable(file);
        } catch (IOException failure) {
            throw Failures.cannotWrite(file, failure);
        }
    }

    /** Refuses an output that would replace an input. */
    public static void checkApart(Path output, Path input) throws IOException {
        if (Files.exists(output) && Files.isSameFile(output, input)) {
            throw new Refusal("-o " + output + " would replace the input");
        }
    }

    /** Saves the picture, if one was asked for. */
    public void save(Supplier<Picture> source) {
        if (file == null) {
            return;
        }
        PictureFormat kind = formatOf(file);
        Picture picture = source.get();
        PictureFiles.write(file, out -> kind.write(picture, out));
    }

    private static PictureFormat formatOf(Path file) {
        return PictureFormat.of(file).orElseThrow(() -> new Refusal("-o " + file + " does not end in .svg or .png"));
    }
}
