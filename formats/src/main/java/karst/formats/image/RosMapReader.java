package karst.formats.image;

import static karst.formats.file.InvalidFileException.quote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.map.MapData;
import karst.formats.map.MapReader;
import karst.formats.map.ReadSettings;
import karst.formats.map.ReadSettings.Setting;

/** Reads a robot's map as ROS's map server does: from its YAML file, which names the picture. */
public final class RosMapReader implements MapReader {

    @Override
    public boolean recognises(InputFile source) throws IOException {
        return (source.hasExtension(".yaml") || source.hasExtension(".yml"))
                && RosMetadata.imageOf(source).isPresent();
    }

    @Override
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        Optional<RosMetadata> metadata =
                settings.walls() == null ? Optional.of(RosMetadata.read(source)) : Optional.empty();
        InputFile image = InputFile.of(locate(RosMetadata.imageOf(source).orElseThrow(), source));
        return OccupancyMaps.read(pixelsOf(image), metadata, image, settings);
    }

    @Override
    public Set<Setting> settingsUsed() {
        return OccupancyMaps.SETTINGS;
    }

    /** The path is often the one that the picture had on the robot, so the picture is also looked for by its name. */
    private static Path locate(String image, InputFile source) throws InvalidFileException {
        try {
            return Stream.of(image, RosMetadata.fileNameOf(image))
                    .map(source.path()::resolveSibling)
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .orElseThrow(() -> source.error("its image " + quote(image) + " is missing"));
        } catch (InvalidPathException invalid) {
            throw source.error("its image " + quote(image) + " cannot be the name of a file");
        }
    }

    private static Pixels pixelsOf(InputFile image) throws IOException {
        if (new PngFormat().recognises(image)) {
            return new PngPixels(PngDecoder.decode(image));
        }
        if (new NetpbmReader().recognises(image)) {
            return NetpbmPixels.of(image);
        }
        throw image.error("this is not a PNG or PGM picture");
    }
}
