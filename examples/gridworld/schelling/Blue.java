import java.awt.Color;

/** A resident of the other group. */
public class Blue extends Resident {
    private static final Color COLOR = new Color(0x2F74C9);

    Blue(Town town) {
        super(town, COLOR);
    }
}
