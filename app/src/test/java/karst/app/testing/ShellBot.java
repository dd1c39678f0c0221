package karst.app.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * An agent that is a shell script, and that notes each of its processes.
 *
 * @param folder where it lies and runs
 */
public record ShellBot(Path folder) {
    /** Saves the script and returns its command line. In it, {@code linger} waits for a child that sleeps. */
    public String script(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("my bot.sh"), """
                cd "$(dirname "$0")"
                echo $$ >>pids
                linger() { sleep 600 & echo $! >>pids; wait; }
                """ + text);
        return "sh '" + file + "'";
    }

    /** Returns the numbers of the processes that there have been. */
    public List<Long> started() throws IOException {
        Path pids = folder.resolve("pids");
        return Files.exists(pids)
                ? Files.readAllLines(pids).stream().map(Long::valueOf).toList()
                : List.of();
    }

    /** Returns those that still run. One that is dead, but that nobody has waited for, has no command. */
    public List<ProcessHandle> survivors() throws IOException {
        return started().stream()
                .flatMap(pid -> ProcessHandle.of(pid).stream())
                .filter(process -> process.info().command().isPresent())
                .toList();
    }
}
