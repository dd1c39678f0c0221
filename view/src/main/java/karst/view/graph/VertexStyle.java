package karst.view.graph;

import java.awt.Color;
import java.util.List;
import karst.text.Texts;
import karst.view.Theme;

/**
 * How a vertex is drawn.
 *
 * @param emphasis how much it stands out
 * @param fill the colour of its box
 * @param dot its colour where there is no room for a box
 * @param note what stands under its name, or nothing
 */
public record VertexStyle(Emphasis emphasis, Color fill, Color dot, String note) {
    static final Color INK = new Color(0x2B2738);
    static final Color FAINT_INK = new Color(0x6F697D);
    static final Color THIN = new Color(0xB4AEBF);
    public static final Color BOLD = new Color(0xE8710A);
    static final Color BOLD_INK = new Color(0xA84B00);

    private static final Color PAPER = new Color(0xFFF6E8);
    private static final List<Color> GROUPS = List.of(
            new Color(0x0072B2),
            BOLD,
            new Color(0x009E73),
            new Color(0xCC79A7),
            new Color(0xD9B800),
            new Color(0x56B4E9),
            new Color(0x7B4FBF));

    /** How much a vertex stands out. */
    public enum Emphasis {
        STRONG,
        PLAIN,
        FAINT
    }

    /** Where a search begins or ends. */
    public static VertexStyle endpoint(String note) {
        return new VertexStyle(Emphasis.STRONG, INK, INK, note);
    }

    /** A vertex that is itself the result. */
    public static VertexStyle marked() {
        return new VertexStyle(Emphasis.STRONG, BOLD_INK, BOLD, "");
    }

    /** A vertex like any other. */
    public static VertexStyle plain(String note) {
        return new VertexStyle(Emphasis.PLAIN, PAPER, THIN, note);
    }

    /** A vertex that the search did not use. */
    public static VertexStyle faint(String note) {
        return new VertexStyle(Emphasis.FAINT, Color.WHITE, THIN, note);
    }

    /** One of a group. Groups are numbered from 1, and the colours come round again. */
    public static VertexStyle inGroup(int number) {
        Color color = GROUPS.get((number - 1) % GROUPS.size());
        return new VertexStyle(Emphasis.PLAIN, Theme.mix(Color.WHITE, color, 0.3), color, "part " + number);
    }

    /** Returns the note that gives a cost. */
    public static String noteOf(double cost) {
        return Texts.rounded(cost, 2);
    }
}
