package karst.wumpus.desktop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A buffer of messages for the user. They are held until the game begins, so that a refusal stays one line. */
public final class PendingNotes implements Consumer<String> {
    private final List<String> notes = new ArrayList<>();
    private final Consumer<String> printer;

    /** Makes an empty buffer in front of something that prints a message. */
    public PendingNotes(Consumer<String> printer) {
        this.printer = printer;
    }

    @Override
    public void accept(String note) {
        notes.add(note);
    }

    /** Prints the messages so far. */
    public void flush() {
        notes.forEach(printer);
        notes.clear();
    }
}
