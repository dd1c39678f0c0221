package karst.editor.document;

import java.util.Optional;
import java.util.function.Consumer;
import karst.maze.Maze;
import karst.text.Refusal;

/** Starts Hunt the Wumpus in a map. The editor is handed one, as it knows nothing of the game. */
@FunctionalInterface
public interface HuntLauncher {
    /**
     * Deals a game in a map of squares, and returns while its window opens. It is called off Swing's thread, and must
     * not read the map afterwards.
     *
     * @param onFailure is told, on any thread, if the game breaks off later
     * @return what the player should know of the cave, as a phrase
     * @throws Refusal if the map makes no fair cave
     */
    Optional<String> start(Maze map, Consumer<Throwable> onFailure);
}
