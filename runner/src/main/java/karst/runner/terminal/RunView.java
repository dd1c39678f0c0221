package karst.runner.terminal;

import info.gridworld.grid.Location;
import java.util.List;
import java.util.Optional;

/**
 * All that the screen shows at one moment, whatever its size.
 *
 * @param title the program's name, or the title that it has set
 * @param status the step, the speed, and whether it runs
 * @param board the world
 * @param notice a failure, or the progress of a reset
 * @param output the last lines that the program has printed, with what the user is typing
 * @param page a long text that covers the world
 * @param keys those that work now, the most needed first
 */
record RunView(
        String title,
        String status,
        BoardSnapshot board,
        Optional<Notice> notice,
        List<String> output,
        Optional<TextPage> page,
        List<KeyHint> keys) {

    /** A sentence below the grid, and the cell that it is about. */
    record Notice(String text, boolean isError, Optional<Location> cell) {
        static Notice plain(String text) {
            return new Notice(text, false, Optional.empty());
        }

        static Notice error(String text) {
            return new Notice(text, true, Optional.empty());
        }
    }

    /** A key, and what it does. */
    record KeyHint(String key, String effect) {}
}
