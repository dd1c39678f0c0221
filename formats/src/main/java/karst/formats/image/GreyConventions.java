package karst.formats.image;

import static karst.formats.image.GreyScale.HALF;
import static karst.formats.image.GreyScale.LEVELS;
import static karst.formats.image.GreyScale.WHITE;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import karst.formats.file.InputFile;
import karst.formats.map.AmbiguousMapException;
import karst.formats.map.AmbiguousMapException.Question;
import karst.formats.map.ReadSettings;
import karst.text.Texts;

/**
 * The conventions by which the grey levels of a picture are walls, when nothing else says which are. In a robot's map
 * that is whatever ROS would not take for free, unknown space included; in any other picture, whatever is darker than
 * half. A large flat area that is lighter than those, but darker than the floor, may be either, and is refused.
 */
final class GreyConventions {
    /** How ROS saves unknown space. With its usual thresholds, all that is lighter is free. */
    static final int ROS_UNKNOWN = 205;

    private static final int ROS_FREE = 254;
    private static final int CARTOGRAPHER_UNKNOWN = 128;

    /** A map of probabilities has at least so many levels. */
    private static final int MANY_LEVELS = 16;

    /** Levels that lie closer than this look like one tone. */
    private static final int TONE = 16;

    private static final GreyLegend ROBOT =
            GreyLegend.of(level -> level <= ROS_UNKNOWN, "as in a robot's map, where unknown space is a wall");
    private static final GreyLegend DRAWING = GreyLegend.of(level -> level < HALF, "which are darker than half");

    private GreyConventions() {}

    static GreyLegend legendOf(GreyHistogram greys, boolean signedByMapper, InputFile source, ReadSettings settings)
            throws AmbiguousMapException {
        if (greys.isBlackAndWhite()) {
            return GreyLegend.BLACK_AND_WHITE;
        }
        GreyLegend legend = signedByMapper || isSavedByRos(greys) || isMadeByCartographer(greys) ? ROBOT : DRAWING;
        List<Integer> doubtful = IntStream.range(legend.walls().length(), LEVELS)
                .filter(level -> isDoubtful(level, greys) && !GreyLegend.isPriced(level, settings))
                .boxed()
                .toList();
        if (!doubtful.isEmpty()) {
            throw refusal(legend, doubtful, greys, source, settings);
        }
        return legend;
    }

    /**
     * A paint program may add any greys and turn the free space white, but then the unknown grey is still an area, or
     * the commonest light grey. By chance, a drawing's soft edges have a little of it too, but
     * among other greys, so even a thin line of it counts where there are next to none.
     */
    private static boolean isSavedByRos(GreyHistogram greys) {
        long free = greys.count(WHITE - TONE, WHITE);
        boolean keepsFree = greys.count(ROS_FREE) > free / 2 || greys.hasLargeFlatArea(ROS_FREE);
        boolean isCommonest = 2 * greys.count(ROS_UNKNOWN) > greys.count(HALF, WHITE - TONE);
        boolean isOnlyGrey = 10 * greys.count(ROS_UNKNOWN) > 9 * greys.count(1, WHITE - TONE);
        return free > 0
                && greys.isGrey(ROS_UNKNOWN)
                && (greys.hasLargeFlatArea(ROS_UNKNOWN)
                        || isOnlyGrey
                        || (keepsFree && greys.isPeak(ROS_UNKNOWN))
                        || (isCommonest && greys.isLarge(greys.count(ROS_UNKNOWN))));
    }

    private static boolean isMadeByCartographer(GreyHistogram greys) {
        return greys.isGrey(CARTOGRAPHER_UNKNOWN)
                && greys.hasMarginOf(CARTOGRAPHER_UNKNOWN)
                && greys.levelCount() >= MANY_LEVELS
                && greys.isLarge(greys.count(ROS_UNKNOWN + 1, WHITE));
    }

    /** If nothing at all is dark, then even thin lines may be the walls. */
    private static boolean isDoubtful(int level, GreyHistogram greys) {
        boolean mayBeLines = greys.count(0, HALF - 1) == 0 && greys.isLarge(greys.count(level)) && greys.isPeak(level);
        return (greys.hasLargeFlatArea(level) || mayBeLines) && greys.isLarge(greys.count(level + TONE, WHITE));
    }

    private static AmbiguousMapException refusal(
            GreyLegend legend, List<Integer> doubtful, GreyHistogram greys, InputFile source, ReadSettings settings) {
        List<String> shares = doubtful.stream()
                .map(level -> level + " (" + greys.percentOf(level) + "% of the picture)")
                .toList();
        List<String> choices = doubtful.stream()
                .map(level -> (greys.isGrey(level) ? "Grey " : "A colour as light as grey ") + level + ", in "
                        + greys.percentOf(level) + "% of the picture")
                .toList();
        List<Integer> all = IntStream.range(0, doubtful.size()).boxed().toList();
        return new AmbiguousMapException(
                source,
                (doubtful.size() == 1 ? "grey level " : "grey levels ") + Texts.listed(shares, "and")
                        + " may be wall or floor: give --walls " + wallsWith(legend, all, doubtful, settings)
                        + " for wall, or --walls " + wallsWith(legend, List.of(), doubtful, settings) + " for floor",
                new Question(
                        "Dark pixels are walls. Which of these lighter ones are walls too?",
                        choices,
                        true,
                        (given, chosen) -> given.withWalls(wallsWith(legend, chosen, doubtful, given))));
    }

    /** A chosen level takes those just below it along, or its soft edge would be a gap between it and a black wall. */
    private static String wallsWith(
            GreyLegend legend, List<Integer> chosen, List<Integer> doubtful, ReadSettings settings) {
        BitSet walls = (BitSet) legend.walls().clone();
        chosen.forEach(index -> walls.set(index == 0 ? 0 : doubtful.get(index - 1) + 1, doubtful.get(index) + 1));
        return new GreyLegend(walls, null).withPricedOpen(settings).ranges();
    }
}
