package karst.runner.terminal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import karst.actors.stepping.ErrorNotice;
import karst.console.screen.Keystroke;
import karst.runner.interactive.ProgramInput;
import karst.runner.interactive.RunFrontEnd.Request;
import karst.runner.interactive.RunMailbox;
import karst.runner.terminal.RunView.KeyHint;
import karst.runner.terminal.RunView.Notice;
import org.jspecify.annotations.Nullable;

/**
 * The state of the terminal front end: which world is shown, who gets the keys, and what notice or page is up. It turns
 * keys into actions, and its state into a {@link RunView}. It never waits for the program. Thread-safe.
 */
final class RunController {
    private static final Keystroke SWITCH_KEYS = new Keystroke.Typed('\t');
    private static final int MOST_LINES_BELOW_GRID = 200;

    /** Who gets a key. */
    private enum Focus {
        CONTROLS,
        WORLD,
        INPUT
    }

    private final String name;
    private final RunMailbox requests;
    private final OutputLog output;
    private final LineEditor editor;
    private final List<TerminalWorld> worlds = new ArrayList<>();
    private int shown;
    private boolean isRetired;
    private @Nullable Notice notice;
    private @Nullable ErrorNotice stuck;
    private @Nullable TextPage page;

    /** Whom the program would give the keys, and whether Tab has taken them back since that last changed. */
    private Focus wanted = Focus.CONTROLS;

    private boolean keysTakenBack;

    RunController(String name, RunMailbox requests, ProgramInput input, OutputLog output) {
        this.name = name;
        this.requests = requests;
        this.output = output;
        this.editor = new LineEditor(input, output);
    }

    /** Returns the speed for a new world, which is that of the last. */
    synchronized Duration delay() {
        return worlds.isEmpty() ? Speeds.FIRST : world().delay();
    }

    synchronized void add(TerminalWorld world) {
        if (isRetired) {
            isRetired = false;
            notice = null;
            worlds.clear();
        }
        worlds.add(world);
        shown = worlds.size() - 1;
    }

    synchronized boolean hasWorld() {
        return !worlds.isEmpty();
    }

    /** Returns the world on show. There must be one. */
    synchronized TerminalWorld world() {
        return worlds.get(shown);
    }

    synchronized void showError(ErrorNotice error) {
        if (!isRetired) {
            notice = new Notice(error.text(), true, error.cell());
        }
    }

    synchronized void showFailure(String sentence) {
        notice = Notice.error(sentence);
    }

    synchronized void showCompiling() {
        worlds.forEach(world -> world.setRunning(false));
        notice = Notice.plain("Compiling...");
        page = null;
    }

    synchronized void showCompileErrors(String report) {
        notice = null;
        page = new TextPage(
                "The program does not compile. Fix it, and press r.",
                true,
                report.lines().toList(),
                0);
    }

    /** Gives up on every world, and keeps the picture of the one on show until another comes. */
    synchronized void retire() {
        worlds.forEach(TerminalWorld::close);
        isRetired = true;
        notice = Notice.plain("Starting...");
        stuck = null;
        keysTakenBack = false;
        editor.clear();
        output.beginRun();
    }

    /** Returns the failure that is on the screen. */
    synchronized Optional<String> failure() {
        return Optional.ofNullable(stuck)
                .map(ErrorNotice::text)
                .or(() -> Optional.ofNullable(notice).filter(Notice::isError).map(Notice::text));
    }

    /** Looks whether a world is stuck. The first place is kept, since each look would find another line of a loop. */
    synchronized void checkStuck() {
        ErrorNotice now = editor.isActive() ? null : world().stuck().orElse(null);
        stuck = now == null || stuck == null ? now : stuck;
    }

    synchronized void press(Keystroke key, BoardViewport.Room pageRoom) {
        Focus focus = focus();
        if (key.equals(Keystroke.Typed.control('R'))) {
            requests.post(Request.RESET);
        } else if (page != null) {
            pressOnPage(key, page, pageRoom);
        } else if (key.equals(SWITCH_KEYS)) {
            keysTakenBack = !keysTakenBack;
        } else if (focus == Focus.WORLD) {
            world().offer(key);
        } else if (focus == Focus.INPUT && key instanceof Keystroke.Typed typed) {
            editor.press(typed);
        } else {
            command(key);
        }
    }

    private Focus focus() {
        Focus now = editor.isActive() ? Focus.INPUT : world().readsKeys() ? Focus.WORLD : Focus.CONTROLS;
        if (now != wanted) {
            wanted = now;
            keysTakenBack = false;
        }
        return keysTakenBack || stuck != null ? Focus.CONTROLS : wanted;
    }

    private void pressOnPage(Keystroke key, TextPage open, BoardViewport.Room room) {
        if (key instanceof Keystroke.Named named && named != Keystroke.Named.ESCAPE) {
            int lines = switch (named) {
                case UP -> -1;
                case DOWN -> 1;
                case PAGE_UP -> -room.rows();
                case PAGE_DOWN -> room.rows();
                case HOME -> -open.lines().size();
                case END -> open.lines().size();
                default -> 0;
            };
            page = open.scrolled(lines, room);
        } else if (letterOf(key) == 'r' || letterOf(key) == 'q') {
            command(key);
        } else {
            page = null;
        }
    }

    private void command(Keystroke key) {
        TerminalWorld world = world();
        switch (letterOf(key)) {
            case 's' -> step(world);
            case ' ' -> runOrStop(world);
            case 'r' -> requests.post(Request.RESET);
            case 'q' -> requests.post(Request.QUIT);
            case '+', '=' -> world.setDelay(Speeds.faster(world.delay()));
            case '-' -> world.setDelay(Speeds.slower(world.delay()));
            case 'z' -> world.toggleOverview();
            case 'n' -> world.selectNextOccupant();
            case 'w' -> shown = (shown + 1) % worlds.size();
            case 'o' -> page = new TextPage("Output", false, output.tail(OutputLog.MOST_LINES, ""), Integer.MAX_VALUE);
            case '?', 'h' -> page = TextPage.HELP;
            default -> world.navigate(key);
        }
    }

    private static char letterOf(Keystroke key) {
        return key instanceof Keystroke.Typed typed ? Character.toLowerCase(typed.character()) : 0;
    }

    private void step(TerminalWorld world) {
        if (!world.isClosed() && stuck == null) {
            notice = null;
            world.setRunning(false);
            world.stepOnce();
        }
    }

    private void runOrStop(TerminalWorld world) {
        if (stuck != null) {
            notice = new Notice(stuck.text() + " The program has been ended; r starts it again.", true, stuck.cell());
            stuck = null;
            worlds.forEach(TerminalWorld::close);
            requests.post(Request.HALT);
        } else if (!world.isClosed()) {
            notice = null;
            world.setRunning(!world.isRunning());
        }
    }

    synchronized RunView view() {
        TerminalWorld world = world();
        Focus focus = focus();
        String state = stuck != null ? "stuck" : world.isClosed() ? "ended" : world.isRunning() ? "running" : "stopped";
        String which = worlds.size() > 1 ? "World " + (shown + 1) + " of " + worlds.size() + " · " : "";
        return new RunView(
                world.title().orElse(name),
                which + "Step " + world.steps() + " · " + state + " · " + Speeds.describe(world.delay()),
                world.snapshot(),
                noticeToShow(),
                output.tail(MOST_LINES_BELOW_GRID, wanted == Focus.INPUT ? editor.line() + "█" : ""),
                Optional.ofNullable(page),
                keys(focus));
    }

    /** A main that asks a question is not slow to start. */
    private Optional<Notice> noticeToShow() {
        if (stuck != null) {
            return Optional.of(new Notice(stuck.text(), true, stuck.cell()));
        }
        return isRetired && wanted == Focus.INPUT ? Optional.empty() : Optional.ofNullable(notice);
    }

    private List<KeyHint> keys(Focus focus) {
        KeyHint reset = new KeyHint("r", "reset");
        KeyHint quit = new KeyHint("q", "quit");
        if (page != null) {
            return List.of(new KeyHint("Esc", "back"), reset, new KeyHint("↑↓", "scroll"), quit);
        }
        if (focus != Focus.CONTROLS) {
            return List.of(
                    new KeyHint("Tab", "controls"),
                    new KeyHint("Ctrl-C", "quit"),
                    new KeyHint("Ctrl-R", "reset"),
                    focus == Focus.INPUT
                            ? new KeyHint("Enter", "sends your line")
                            : new KeyHint("Other keys", "go to the program"));
        }
        if (stuck != null || world().isClosed()) {
            return stuck != null ? List.of(new KeyHint("Space", "stop"), reset, quit) : List.of(reset, quit);
        }
        List<KeyHint> keys = new ArrayList<>(List.of(
                new KeyHint("s", "step"),
                new KeyHint("Space", world().isRunning() ? "stop" : "run"),
                new KeyHint("?", "help"),
                reset,
                quit));
        if (wanted != Focus.CONTROLS) {
            keys.add(new KeyHint("Tab", "keys to program"));
        }
        if (worlds.size() > 1) {
            keys.add(new KeyHint("w", "next world"));
        }
        keys.add(new KeyHint("+ -", "speed"));
        return keys;
    }
}
