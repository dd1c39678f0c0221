package karst.wumpus.engine;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import karst.text.Texts;
import karst.wumpus.cave.Cave;

/**
 * Collects the rooms that a hint's reason cites. Naming a room adds it, so the words and the highlighted rooms cannot
 * disagree.
 */
public final class Proof {
    private final int here;
    private final IntFunction<String> names;
    private final Set<Integer> rooms = new LinkedHashSet<>();

    /** Makes an empty proof for a hunter who is in a room. */
    public Proof(int here, IntFunction<String> names) {
        this.here = here;
        this.names = names;
    }

    /** Adds a room, and returns what to call it. */
    public String cite(int room) {
        rooms.add(room);
        return room == here ? "this room" : names.apply(room);
    }

    /** Adds some rooms, and returns text such as "this room and room 2,3". */
    public String cite(Collection<Integer> several, String conjunction) {
        return Texts.listed(several.stream().map(this::cite).toList(), conjunction);
    }

    /** Returns an empty proof that calls the hunter's room by its name too, for when the hunter has left it. */
    Proof inHindsight() {
        return new Proof(Cave.NOWHERE, names);
    }

    /**
     * Returns text such as {@code " in room 2,3"} for the hunter's room; or none, if it does not matter where that is.
     */
    String whereabouts() {
        return here == Cave.NOWHERE ? "" : " in " + names.apply(here);
    }

    List<Integer> rooms() {
        return List.copyOf(rooms);
    }
}
