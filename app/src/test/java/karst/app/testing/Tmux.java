package karst.app.testing;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A shell on a real pseudo-terminal, behind a real terminal emulator: a tmux server of the test's own. */
public final class Tmux {
    private final Path socket;

    public Tmux(Path folder) throws Exception {
        socket = folder.resolve("tmux");
        run("new-session", "-d", "-x", "80", "-y", "24", "env PS1='$ ' sh");
        await("$");
    }

    public static boolean isInstalled() throws InterruptedException {
        try {
            return Outcome.of(new ProcessBuilder("tmux", "-V")).status() == 0;
        } catch (IOException missing) {
            return false;
        }
    }

    public String run(String... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("tmux", "-u", "-f", "/dev/null", "-S", socket.toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "TMUX", "NO_COLOR"));
        builder.environment().put("LC_ALL", "C.UTF-8");
        Outcome outcome = Outcome.of(builder);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out();
    }

    public void press(String key) throws IOException, InterruptedException {
        run("send-keys", key);
    }

    /** Types characters all at once. */
    public void type(String keys) throws IOException, InterruptedException {
        run("send-keys", "-l", keys);
    }

    public void enter(String line) throws IOException, InterruptedException {
        type(line + "\r");
    }

    public String screen() throws IOException, InterruptedException {
        return run("capture-pane", "-p");
    }

    public String screenWithColours() throws IOException, InterruptedException {
        return run("capture-pane", "-p", "-e");
    }

    public void await(String... texts) throws Exception {
        eventually(() -> assertThat(screen()).contains(texts));
    }
}
