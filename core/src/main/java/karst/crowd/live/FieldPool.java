package karst.crowd.live;

import java.util.ArrayDeque;
import java.util.Deque;
import karst.path.field.FieldBuilder;
import karst.path.field.LiveField;
import karst.path.query.FinderAccess;
import org.jspecify.annotations.Nullable;

/** Makes flow fields, and keeps a few that are no longer needed, so that the next can reuse their memory. */
final class FieldPool {
    private static final int MOST_KEPT = 4;

    private final FinderAccess finder;
    private final Deque<LiveField> kept = new ArrayDeque<>();

    FieldPool(FinderAccess finder) {
        this.finder = finder;
    }

    LiveField take() {
        if (!kept.isEmpty()) {
            return kept.pop();
        }
        FieldBuilder builder =
                new FieldBuilder(finder.settings().newGraph(), finder.settings().memory(), 0);
        return new LiveField(builder, finder.occupied(), LiveField.Aim.GOALS);
    }

    void give(@Nullable LiveField field) {
        if (field != null && kept.size() < MOST_KEPT) {
            kept.push(field);
        }
    }
}
