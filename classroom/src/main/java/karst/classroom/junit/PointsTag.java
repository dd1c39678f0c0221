package karst.classroom.junit;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.text.Refusal;
import karst.text.Texts;

/** Reads {@code @Tag("points:N")}, and refuses a tag that was meant to be one. */
final class PointsTag {
    private static final Pattern RIGHT = Pattern.compile("points:(\\d{1,6}(\\.\\d{1,6})?|\\.\\d{1,6})");

    /** "point", "pts", "pionts" and "poimts", but not "part" or "prints". */
    private static final Pattern LIKE_POINTS =
            Pattern.compile("(?<![a-z])(pts?|pnts?|p[oi]{1,3}[a-z]?[nt]{1,3}[a-z]?s?|oints)(?![a-z])");

    private static final Pattern WITH_NUMBER = Pattern.compile("[\\d:=]");

    private PointsTag() {}

    /** Returns the points that the tags of one method or class give, if they give any. */
    static Optional<Double> pointsIn(List<String> tags) {
        List<Double> points = tags.stream()
                .filter(PointsTag::isAboutPoints)
                .map(PointsTag::parse)
                .distinct()
                .toList();
        if (points.size() > 1) {
            throw new Refusal("it has " + points.size() + " tags with different points; keep one");
        }
        return points.stream().findFirst();
    }

    private static boolean isAboutPoints(String tag) {
        String text = tag.strip().toLowerCase(Locale.ROOT);
        return text.equals("points")
                || (LIKE_POINTS.matcher(text).find()
                        && WITH_NUMBER.matcher(text).find());
    }

    private static double parse(String tag) {
        Matcher right = RIGHT.matcher(tag.strip());
        if (!right.matches()) {
            throw new Refusal("the tag " + Texts.quoted(tag) + " is not written like points:2 or points:0.5");
        }
        return Double.parseDouble(right.group(1));
    }
}
