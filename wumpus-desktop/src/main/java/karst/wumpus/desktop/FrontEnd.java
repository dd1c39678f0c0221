package karst.wumpus.desktop;

import karst.view.Displays;

/** The choices of user interface for a game on the desktop. */
public enum FrontEnd {
    /** The first of the window, the terminal and lines that works. */
    AUTO,
    WINDOW,
    TERMINAL,
    LINES,
    JSON;

    /** Tells whether the game may fill the terminal, so that anything else printed there would vanish with it. */
    @SuppressWarnings("SystemConsoleNull") // Holding text back from what is no terminal does no harm.
    public boolean mayFillTerminal() {
        return System.console() != null && (this == TERMINAL || (this == AUTO && !usesWindow()));
    }

    boolean usesWindow() {
        return this == WINDOW || (this == AUTO && Displays.isAvailable());
    }
}
