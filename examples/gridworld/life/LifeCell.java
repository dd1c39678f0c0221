import java.awt.Color;

/** A living cell. It is no actor: the world decides its fate. It is born green, and turns blue as it ages. */
public class LifeCell {
    private static final Color[] COLORS = {new Color(70, 190, 90), new Color(40, 170, 170), new Color(60, 120, 220)};

    private int age;

    public void growOlder() {
        age = Math.min(age + 1, COLORS.length - 1);
    }

    public Color getColor() {
        return COLORS[age];
    }
}
