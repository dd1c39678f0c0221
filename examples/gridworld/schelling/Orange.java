import java.awt.Color;

/** A resident of the one group. */
public class Orange extends Resident {
    private static final Color COLOR = new Color(0xE8832A);

    Orange(Town town) {
        super(town, COLOR);
    }
}
