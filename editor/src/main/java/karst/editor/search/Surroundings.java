package karst.editor.search;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.io.Failures;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
import karst.path.PathFinder;
import org.jspecify.annotations.Nullable;

/** What is shown from the start pin: the sight of each goal, and a movement range or a field of view. */
public final class Surroundings {
    private final Map<Reach.Kind, Integer> limits = new EnumMap<>(Map.of(Reach.Kind.RANGE, 12, Reach.Kind.VIEW, 16));
    private boolean showsSight;
    private Reach.@Nullable Kind shown;
    private List<Visibility> sights = List.of();
    private @Nullable Reach reach;
    private @Nullable String failure;

    public boolean showsSight() {
        return showsSight;
    }

    public void showSight(boolean wanted) {
        showsSight = wanted;
    }

    public Optional<Reach.Kind> shown() {
        return Optional.ofNullable(shown);
    }

    /** Shows a range or a view, or neither if the kind is null. */
    public void show(Reach.@Nullable Kind kind) {
        shown = kind;
    }

    public int limitOf(Reach.Kind kind) {
        return limits.getOrDefault(kind, 0);
    }

    public void setLimit(Reach.Kind kind, int limit) {
        limits.put(kind, limit);
    }

    /** Returns whether each goal is seen, or nothing if sight is not shown. */
    public List<Visibility> sights() {
        return sights;
    }

    public Optional<Reach> reach() {
        return Optional.ofNullable(reach);
    }

    /** Returns why the range could not be made, as a phrase. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** Computes all that is shown. */
    public void update(ChunkedMaze maze, MoverSettings mover, PathFinder finder, Pins pins) {
        sights = pins.goals().stream()
                .filter(goal -> showsSight)
                .map(goal -> Visibility.between(maze, mover, pins.start(), goal))
                .toList();
        reach = null;
        failure = null;
        try {
            if (shown == Reach.Kind.RANGE) {
                reach = Reach.range(finder, pins.start(), limitOf(shown));
            } else if (shown == Reach.Kind.VIEW) {
                reach = Reach.view(maze, mover, pins.start(), limitOf(shown));
            }
        } catch (MazeException tooWide) {
            failure = Failures.explain(tooWide);
        }
    }
}
