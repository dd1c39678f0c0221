package karst.crowd.live;

import java.util.ArrayList;
import java.util.List;
import karst.crowd.engine.MoveGraph;
import karst.maze.MazeException;
import karst.memory.MemoryBudget;
import karst.memory.ledger.Ledger;
import karst.path.field.FieldBuilder;
import karst.path.field.LiveField;
import karst.path.query.FinderAccess;
import org.jspecify.annotations.Nullable;

/**
 * Holds a crowd's fields and graph to three quarters of its finder's budget, which leaves the rest for its searches. It
 * makes the fields, and keeps a few that are no longer needed, so that the next can reuse their memory.
 */
final class CrowdMemory {
    private static final int MOST_KEPT = 4;

    /** A field never shrinks, so one is used again only if it has at most this for each member that it will serve. */
    private static final long MOST_BYTES_PER_MEMBER = 1 << 19;

    private final FinderAccess finder;
    private final MoveGraph graph;
    private final MemoryBudget budget;
    private final Ledger.Reservation reservation;
    private final List<LiveField> kept = new ArrayList<>();

    /** What the fields take, in use or kept. */
    private long fieldBytes;

    CrowdMemory(FinderAccess finder, MoveGraph graph) {
        this.finder = finder;
        this.graph = graph;
        this.budget = finder.settings().memory();
        this.reservation = Ledger.reserve(budget);
    }

    /** Returns a field for so many members, whose growth the caller must {@link #count}. */
    LiveField take(int members) {
        for (int index = kept.size() - 1; index >= 0; index--) {
            if (kept.get(index).bytes() <= MOST_BYTES_PER_MEMBER * members) {
                return kept.remove(index);
            }
        }
        FieldBuilder builder = new FieldBuilder(finder.settings().newGraph(), budget, 0);
        LiveField field = new LiveField(builder, finder.occupied(), LiveField.Aim.GOALS);
        fieldBytes += field.bytes();
        return field;
    }

    void give(@Nullable LiveField field) {
        if (field != null) {
            kept.add(field);
        }
        if (kept.size() > MOST_KEPT) {
            dropOldest();
        }
    }

    /** Notes how a field has grown since it took so many bytes. */
    void count(LiveField field, long bytesBefore) {
        fieldBytes += field.bytes() - bytesBefore;
    }

    /** Returns the size beyond which the graph had better start afresh. */
    long graphShare() {
        return budget.bytes() / 8;
    }

    /** Makes the reservation fit all that has been counted, or refuses to go on. */
    void reserve() {
        long graphBytes = graph.heldBytes();
        if (fieldBytes + graphBytes < reservation.bytes() / 2) {
            reservation.release();
        }
        while (fieldBytes + graphBytes > budget.bytes() / 4 * 3 || !reservation.growTo(fieldBytes + graphBytes)) {
            if (kept.isEmpty()) {
                throw new MazeException("this crowd needs more memory than is left of " + budget
                        + "; raise java -Xmx or the budget, or have fewer units under way at once");
            }
            dropOldest();
        }
    }

    private void dropOldest() {
        fieldBytes -= kept.remove(0).bytes();
    }
}
