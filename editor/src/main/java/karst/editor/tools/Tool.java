package karst.editor.tools;

import java.awt.event.KeyEvent;

/** What a drag on the map does. The right button does the opposite of the left. */
public enum Tool {
    PAINT("Paint", KeyEvent.VK_P, "Drag to paint %s; the right button erases"),
    ERASE("Erase", KeyEvent.VK_E, "Drag to erase %s; the right button paints"),
    FILL("Fill", KeyEvent.VK_F, "Drag a rectangle to fill it with %s; the right button clears it"),
    CLEAR("Clear", KeyEvent.VK_C, "Drag a rectangle to clear it of %s; the right button fills it"),
    LINK("Link", KeyEvent.VK_K, "Drag a one-way link; a right click on an end removes it. Links are not saved"),
    OCCUPY("Occupy", KeyEvent.VK_O, "Click where other units stand; the right button vacates. They are not saved"),
    CROWD("Crowd", KeyEvent.VK_U, "Drag to drop units, which walk to G; the right button removes them"),
    PAN("Pan", KeyEvent.VK_H, "Drag to move the map; so does Shift or the middle button, with any tool");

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
