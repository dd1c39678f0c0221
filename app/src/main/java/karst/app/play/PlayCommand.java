package karst.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.Optional;
import java.util.concurrent.Callable;
import karst.app.cli.Commands;
import karst.app.cli.Refusal;
import karst.app.cli.Values;
import karst.app.game.CaveOptions;
import karst.app.game.Deal;
import karst.app.terminal.TerminalGame;
import karst.app.text.TextGame;
import karst.app.window.HuntTheWumpus;
import karst.view.Displays;
import org.jline.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code karst play}. */
@Command(
        name = "play",
        description = "Hunt the Wumpus.",
        customSynopsis = "karst [play] [OPTIONS]",
        footer = {"  karst play --size 12x9 --seed 7", "  karst play --ui terminal", "  karst play --ui json"})
public final class PlayCommand implements Callable<Integer> {
    private enum Ui {
        AUTO,
        WINDOW,
        TERMINAL,
        LINES,
        JSON
    }

    @Spec
    private CommandSpec spec;

    @Mixin
    private CaveOptions cave;

    @Option(
            names = "--ui",
            paramLabel = "UI",
            converter = UiConverter.class,
            description = "window, terminal, lines (for pipes and screen readers) or json (for programs)."
                    + " Default: auto, the first of these that works.")
    private Ui ui = Ui.AUTO;

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        if (ui == Ui.WINDOW) {
            Commands.requireDisplay("try --ui terminal");
        }
        if (ui == Ui.WINDOW || (ui == Ui.AUTO && Displays.isAvailable())) {
            new HuntTheWumpus(deal()).run();
        } else if (ui == Ui.JSON) {
            TextGame.inJson(out).play(deal().game(), input());
        } else {
            playWithoutWindow(out);
        }
        return Commands.DONE;
    }

    private void playWithoutWindow(PrintWriter out) throws IOException {
        Optional<Terminal> terminal = ui == Ui.LINES ? Optional.empty() : TerminalGame.open();
        if (terminal.isPresent()) {
            TerminalGame.play(terminal.get(), deal(), out);
        } else if (ui == Ui.TERMINAL) {
            throw new Refusal("--ui terminal needs a terminal that can move its cursor; try --ui lines");
        } else {
            TextGame.inLines(out).play(deal().game(), input());
        }
    }

    private Deal deal() {
        return cave.deal(spec.commandLine().getErr());
    }

    private static Reader input() {
        return new BufferedReader(new InputStreamReader(System.in, UTF_8));
    }

    private static final class UiConverter implements ITypeConverter<Ui> {
        @Override
        public Ui convert(String text) {
            return Values.choice(Ui.class, text);
        }
    }
}
