package karst.formats.image;

import static karst.formats.file.InvalidFileException.quote;
import static karst.formats.image.GreyConventions.ROS_UNKNOWN;
import static karst.formats.image.GreyScale.WHITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.io.Failures;

/**
 * The YAML file with which ROS's map server loads a picture, as far as it says which pixels are free. All others are
 * walls, be they occupied or unknown.
 *
 * @param name the name of the YAML file
 * @param mode {@code trinary}, {@code scale} or {@code raw}
 * @param negate whether white is occupied
 * @param freeBelow the occupancy, from 0 to 1, below which a pixel is free
 */
record RosMetadata(String name, String mode, boolean negate, double freeBelow) {
    private static final Pattern COMMENT = Pattern.compile("(?m)(^|\\h)#.*");
    private static final Pattern DECIMAL = Pattern.compile("([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?");
    private static final String USUAL_FREE_THRESHOLD = "0.196";
    private static final double ROS2_FREE_THRESHOLD = 0.25;

    /** In the mode {@code raw} a level is the occupancy in percent. */
    private static final double RAW_OCCUPIED = 100;

    /** Returns the picture that a file names, if it is such metadata. */
    static Optional<String> imageOf(InputFile yaml) throws IOException {
        return valueOf("resolution", yaml).isPresent()
                        || valueOf("free_thresh", yaml).isPresent()
                ? valueOf("image", yaml)
                : Optional.empty();
    }

    /** Returns the last part of a path that may have been written on another system. */
    static String fileNameOf(String image) {
        return image.substring(Math.max(image.lastIndexOf('/'), image.lastIndexOf('\\')) + 1);
    }

    /** Looks beside a picture for metadata that names it, under the picture's own name or as {@code map.yaml}. */
    static Optional<RosMetadata> beside(Path picture) throws IOException {
        String name = String.valueOf(picture.getFileName());
        String stem = name.replaceFirst("\\.[^.]*$", "");
        for (String candidate : List.of(stem + ".yaml", stem + ".yml", "map.yaml")) {
            Path path = picture.resolveSibling(candidate);
            if (Files.isRegularFile(path)) {
                InputFile yaml = InputFile.of(path);
                if (imageOf(yaml).map(RosMetadata::fileNameOf).equals(Optional.of(name))) {
                    return Optional.of(read(yaml));
                }
            }
        }
        return Optional.empty();
    }

    /** Refuses to write a picture in black and white where its metadata would have it read otherwise. */
    static void checkBlackIsWall(Path picture) throws InvalidFileException {
        Optional<RosMetadata> metadata;
        try {
            metadata = beside(picture);
        } catch (IOException unreadable) {
            throw new InvalidFileException(picture, "it could not be read again: " + Failures.explain(unreadable));
        }
        if (metadata.isPresent() && (metadata.get().isFree(0) || !metadata.get().isFree(WHITE))) {
            throw new InvalidFileException(
                    picture,
                    "Karst writes black walls on white, which " + metadata.get().name
                            + " would give another meaning; choose another name");
        }
    }

    static RosMetadata read(InputFile yaml) throws IOException {
        String mode = oneOf(List.of("trinary", "scale", "raw"), "mode", yaml);
        String negate = oneOf(List.of("0", "1", "false", "true"), "negate", yaml);
        String free = valueOf("free_thresh", yaml).orElse(USUAL_FREE_THRESHOLD);
        if (!DECIMAL.matcher(free).matches() || Double.parseDouble(free) > 1) {
            throw yaml.error("free_thresh " + quote(free) + " is not a number from 0 to 1");
        }
        return new RosMetadata(
                String.valueOf(yaml.path().getFileName()),
                mode,
                negate.equals("1") || negate.equals("true"),
                Double.parseDouble(free));
    }

    /** ROS takes the mean of the colours, and a pixel that is not opaque for unknown. */
    GreyScale greyScale() {
        int unknown = isFree(0) ? WHITE : 0;
        return (red, green, blue, alpha, full) ->
                alpha < full ? unknown : GreyScale.rounded(red + green + blue, 3 * full);
    }

    /**
     * ROS 2 saves unknown space as 205 beside a {@code free_thresh} of 0.25, by which it would be free. Nobody chose
     * that, so it stays a wall, and the legend says so.
     */
    GreyLegend legendOf(GreyHistogram greys) {
        GreyLegend stated = GreyLegend.of(level -> !isFree(level), "as " + name + " says");
        boolean freesUnknown = mode.equals("trinary")
                && !negate
                && freeBelow == ROS2_FREE_THRESHOLD
                && greys.isGrey(ROS_UNKNOWN)
                && greys.isPeak(ROS_UNKNOWN);
        if (!freesUnknown) {
            return stated;
        }
        return GreyLegend.of(
                level -> level <= ROS_UNKNOWN,
                "since 205 is unknown space; the free_thresh of " + name + " would open it, as --walls "
                        + stated.ranges() + " does");
    }

    private boolean isFree(int level) {
        if (mode.equals("raw")) {
            return level <= RAW_OCCUPIED && level / RAW_OCCUPIED < freeBelow;
        }
        return (negate ? level : WHITE - level) / (double) WHITE < freeBelow;
    }

    /** The first of the values is the default. */
    private static String oneOf(List<String> values, String key, InputFile yaml) throws IOException {
        String value = valueOf(key, yaml).orElse(values.get(0)).toLowerCase(Locale.ROOT);
        if (!values.contains(value)) {
            throw yaml.error(key + " " + quote(value) + " is none of " + String.join(", ", values));
        }
        return value;
    }

    /** The file is one flat mapping, in block or flow style, whose scalars may be quoted. */
    private static Optional<String> valueOf(String key, InputFile yaml) throws IOException {
        String text = yaml.headText();
        if (!text.contains(key)) {
            return Optional.empty();
        }
        Matcher entry = Pattern.compile("(?m)(?:^|[{,])\\h*+[\"']?" + key
                        + "[\"']?\\h*+:\\h*+(?:\"([^\"\\v]*)\"|'([^'\\v]*)'|([^,}\\v]*))")
                .matcher(COMMENT.matcher(text).replaceAll(""));
        return entry.find()
                ? Optional.of(entry.group(entry.start(1) >= 0 ? 1 : entry.start(2) >= 0 ? 2 : 3)
                        .strip())
                : Optional.empty();
    }
}
