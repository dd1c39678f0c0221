package karst.editor.tools;

import java.awt.event.KeyEvent;

/** What a drag on the map does. The right button does the opposite of the left. */
public enum Tool {
    PAINT("Paint", KeyEvent.VK_P, "Drag to paint %s; the right button erases"),
    ERASE("Erase", KeyEvent.VK_E, "Drag to erase %s; the right button paints"),
    FILL("Fill box", KeyEvent.VK_F, "Drag a box to fill it with %s; the right button clears it"),
    CLEAR("Clear box", KeyEvent.VK_C, "Drag a box to clear it of %s; the right button fills it"),
    FLOOD("Flood fill", KeyEvent.VK_I, "Click an enclosed area to fill it with %s; the right button clears one"),
    LINK("Link", KeyEvent.VK_K, "Drag a one-way shortcut, which is not saved; a right click on an end removes it"),
    OCCUPY("Occupy", KeyEvent.VK_O, "Click cells for the route to avoid, which are not saved; a right click frees one"),
    CROWD("Crowd", KeyEvent.VK_U, "Drag to drop units, which walk to G; the right button removes them"),
    PAN("Move map", KeyEvent.VK_H, "Drag to move the map; so does Shift or the middle button, with any tool");

    public final String label;
    public final int key;
    private final String hint;

    Tool(String label, int key, String hint) {
        this.label = label;
        this.key = key;
        this.hint = hint;
    }

    /** Says how to use it, on walls or on terrain. */
    public String hint(String material) {
        return hint.replace("%s", material);
    }

    /** Tells whether it draws or erases the chosen {@link Material}. */
    public boolean usesMaterial() {
        return !places() && this != PAN;
    }

    boolean erases() {
        return this == ERASE || this == CLEAR;
    }

    /** Tells whether it places links or units, and leaves the cells alone. */
    boolean places() {
        return this == LINK || this == OCCUPY || this == CROWD;
    }

    boolean isBrush() {
        return this == PAINT || this == ERASE;
    }
}
