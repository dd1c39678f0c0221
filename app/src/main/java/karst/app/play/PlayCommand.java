package karst.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import karst.app.arena.AgentOptions;
import karst.app.cli.Commands;
import karst.app.cli.Values;
import karst.app.game.GameChoice;
import karst.app.game.Sitting;
import karst.app.saves.Keeper;
import karst.app.saves.NamedSave;
import karst.app.saves.SaveFile;
import karst.app.saves.Shelf;
import karst.app.terminal.TerminalGame;
import karst.app.text.TextGame;
import karst.app.window.GameFilm;
import karst.app.window.HuntTheWumpus;
import karst.text.Refusal;
import karst.text.Texts;
import karst.view.Displays;
import karst.wumpus.ui.pilot.Pilot;
import karst.wumpus.ui.save.Match;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;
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
        footer = {
            "  karst play --difficulty hard --pits 2 --bats 1",
            "  karst play --rules descent",
            "  karst play --rules classic --cave torus --ui terminal",
            "  karst play --rules textbook --agent logic",
            "  karst play --daily --save today.json"
        })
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

    @Option(
            names = "--ui",
            paramLabel = "UI",
            converter = UiConverter.class,
            description = "window, terminal, lines (for pipes and screen readers) or json (for programs)."
                    + " Default: auto, the first of these that works.")
    private Ui ui = Ui.AUTO;

    @Mixin
    private GameChoice choice;

    @Option(names = "--save", paramLabel = "FILE", description = "Keep the game in this file, move by move.")
    private @Nullable Path save;

    @Option(
            names = "-o",
            paramLabel = "FILE",
            description = "Do not play, but film a saved game or an agent's as a .gif, or draw its end as a .png.")
    private @Nullable Path picture;

    @Mixin
    private AgentOptions agent;

    /** They are told once the game begins, so that a refusal stays one line. */
    private final List<String> notes = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter err = spec.commandLine().getErr();
        checkOptions();
        if (save != null) {
            SaveFile.checkReplaceable(save);
        }
        Shelf shelf = Shelf.ofUser();
        Match match = choice.match(shelf, notes::add);
        boolean byHand = !agent.areGiven() && picture == null && ui != Ui.JSON;
        Optional<Match> unfinished = byHand ? choice.unfinished(match, shelf, notes::add) : Optional.empty();
        // What an agent prints would land on a full screen, and vanish with it.
        StringWriter heldBack = new StringWriter();
        Optional<Pilot> pilot = Optional.empty();
        Optional<NamedSave> own = Optional.ofNullable(save).map(file -> new NamedSave(file, shelf));
        try (Keeper keeper = Keeper.of(Optional.of(shelf).filter(any -> byHand || isResumedByProgram()), own)) {
            if (agent.areGiven()) {
                pilot = Optional.of(agent.pilot(mayTakeTheScreen() ? new PrintWriter(heldBack) : err));
            }
            Sitting sitting = new Sitting(match, keeper, pilot);
            own.ifPresent(file -> file.begin(sitting.session().match(), notes::add));
            present(sitting, unfinished);
            notes.addAll(sitting.lastWords());
        } finally {
            pilot.ifPresent(Pilot::close);
            err.append(heldBack.toString()).flush();
        }
        tellNotes();
        return Commands.DONE;
    }

    @SuppressWarnings("SystemConsoleNull") // Holding text back from what is no terminal does no harm.
    private boolean mayTakeTheScreen() {
        return picture == null
                && System.console() != null
                && (ui == Ui.TERMINAL || (ui == Ui.AUTO && !Displays.isAvailable()));
    }

    private boolean isResumedByProgram() {
        return choice.resumes() && !agent.areGiven() && picture == null;
    }

    private void checkOptions() throws IOException {
        if (picture != null) {
            GameFilm.check(picture);
            choice.checkApartFrom(picture);
            if (!choice.isSaved() && !agent.areGiven()) {
                throw new Refusal("-o films a game that --load names, or one that --agent plays");
            }
        } else if (ui == Ui.WINDOW) {
            Commands.requireDisplay("try --ui terminal");
        }
    }

    private void present(Sitting sitting, Optional<Match> unfinished) throws IOException, InterruptedException {
        if (picture != null) {
            while (sitting.awaitsAgent()) {
                sitting.advance();
            }
            GameFilm.write(sitting.session().match(), picture);
            tellNotes();
        } else if (ui == Ui.WINDOW || (ui == Ui.AUTO && Displays.isAvailable())) {
            tellNotes();
            unfinished.ifPresent(sitting::offer);
            new HuntTheWumpus(sitting).run();
        } else {
            playWithoutWindow(sitting, unfinished);
        }
    }

    private void playWithoutWindow(Sitting sitting, Optional<Match> unfinished)
            throws IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        Optional<Terminal> terminal = ui == Ui.LINES || ui == Ui.JSON ? Optional.empty() : TerminalGame.open();
        if (terminal.isPresent()) {
            tellNotes();
            unfinished.ifPresent(sitting::offer);
            TerminalGame.play(terminal.get(), sitting, out);
        } else if (ui == Ui.TERMINAL) {
            throw new Refusal("--ui terminal needs a terminal that can move its cursor; try --ui lines");
        } else {
            unfinished.ifPresent(sitting::mention);
            unfinished.ifPresent(left -> notes.add("you left game " + left.id() + " after "
                    + Texts.counted(left.journal().played().size(), "move") + "; type resume to go on with it"));
            tellNotes();
            (ui == Ui.JSON ? TextGame.inJson(out) : TextGame.inLines(out)).play(sitting, input(), unfinished);
        }
    }

    private void tellNotes() {
        notes.forEach(note -> Commands.tell(note, spec.commandLine().getErr()));
        notes.clear();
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
