package karst.editor.search;

import java.util.Optional;
import java.util.function.Consumer;
import karst.maze.ChunkedMaze;
import karst.path.Corners;
import karst.path.Moves;
import karst.path.PathFinder;

/** An option that has no meaning with some moves or on some maps. {@link PathFinder} is asked which, and why. */
public enum MoverOption {
    CUT_CORNERS,
    WRAP_ROWS,
    WRAP_COLS,
    LARGE_MOVER,
    SMOOTHING;

    /** Returns some settings without the options that have no meaning, and gives the reason for each that it drops. */
    public static MoverSettings allowedOf(MoverSettings wanted, ChunkedMaze maze, Consumer<String> onDropped) {
        MoverSettings allowed = wanted;
        for (MoverOption option : values()) {
            MoverSettings without = option.set(allowed, false);
            Optional<String> obstacle =
                    without.equals(allowed) ? Optional.empty() : option.obstacle(wanted.moves(), maze);
            if (obstacle.isPresent()) {
                onDropped.accept(obstacle.get());
                allowed = without;
            }
        }
        return allowed;
    }

    /** Returns why this option cannot be used, as a phrase; or nothing if it can. */
    public Optional<String> obstacle(Moves moves, ChunkedMaze maze) {
        try {
            PathFinder.on(maze, moves, set(MoverSettings.DEFAULT, true).options());
            return Optional.empty();
        } catch (IllegalArgumentException refused) {
            // The library's "mover" is the window's "traveller".
            return Optional.ofNullable(refused.getMessage()).map(reason -> reason.replace("mover", "traveller"));
        }
    }

    private MoverSettings set(MoverSettings mover, boolean on) {
        return switch (this) {
            case CUT_CORNERS -> mover.withCorners(on ? Corners.ALWAYS : Corners.NEVER);
            case WRAP_ROWS -> mover.withWrap(on, mover.wrapsCols());
            case WRAP_COLS -> mover.withWrap(mover.wrapsRows(), on);
            case LARGE_MOVER -> on ? mover.withSize(2, 2) : mover.withSize(1, 1);
            case SMOOTHING -> mover.withSmoothing(on);
        };
    }
}
