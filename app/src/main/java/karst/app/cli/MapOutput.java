package karst.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import karst.console.Messages;
import karst.formats.MapFile;
import karst.formats.map.MoveNames;
import karst.io.Failures;
import karst.text.Refusal;
import karst.text.Texts;
import karst.view.Picture;
import karst.view.PictureFiles;
import karst.view.PictureFormat;
import karst.view.map.MapPictures;

/** Saves a map as every command does. */
public final class MapOutput {
    private MapOutput() {}

    /** Refuses, before any work is done, a file that no map could be saved in. */
    public static void check(Path file) {
        List<String> extensions = MapFile.writableExtensions();
        if (extensions.stream().noneMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith)) {
            throw new Refusal(file + " does not end in " + Texts.listed(extensions, "or"));
        }
        OutputOptions.checkWritable(file);
    }

    /** Saves a map, and tells what its format does not keep, and what was lost on the way there. */
    public static void save(MapFile map, Path file, List<String> lostBefore, PrintWriter err) throws IOException {
        List<String> losses;
        try {
            losses = new ArrayList<>(write(map, file));
        } catch (FileSystemException failure) {
            throw Failures.cannotWrite(file, failure);
        }
        losses.addAll(lostBefore);
        if (!losses.isEmpty()) {
            Messages.tell(file + " does not keep " + Texts.listed(losses, "or"), err);
        }
    }

    /** The formats draw every cell as a square, so an SVG of hexes or diamonds is made as a picture. */
    private static List<String> write(MapFile map, Path file) throws IOException {
        Optional<Picture> picture = map.moves()
                .filter(moves -> !moves.isSquare() && PictureFormat.of(file).equals(Optional.of(PictureFormat.SVG)))
                .flatMap(moves -> MapPictures.ofMap(
                        map.maze(),
                        moves,
                        map.costs().map(costs -> costs::get),
                        map.maze().getWidth() + " x " + map.maze().getHeight() + " cells, " + MoveNames.of(moves)));
        if (picture.isEmpty()) {
            return map.write(file);
        }
        PictureFiles.write(file, out -> PictureFormat.SVG.write(picture.get(), out));
        return List.of();
    }
}
