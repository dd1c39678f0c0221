package karst.app.play;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import karst.app.arena.AgentOptions;
import karst.app.cli.Commands;
import karst.app.cli.Values;
import karst.console.Messages;
import karst.io.Seeds;
import karst.text.Refusal;
import karst.wumpus.desktop.DesktopGame;
import karst.wumpus.desktop.FrontEnd;
import karst.wumpus.desktop.PendingNotes;
import karst.wumpus.desktop.storage.Autosaver;
import karst.wumpus.desktop.storage.NamedSave;
import karst.wumpus.desktop.storage.SaveDirectory;
import karst.wumpus.desktop.storage.SaveFile;
import karst.wumpus.ui.pilot.Pilot;
import karst.wumpus.ui.progress.Standing;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.wording.ProgressText;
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
            "  karst play --rules pack --daily",
            "  karst play --rules descent",
            "  karst play --rules classic --cave torus --ui terminal",
            "  karst play --rules textbook --agent logic",
            "  karst play --daily --save today.json"
        })
public final class PlayCommand implements Callable<Integer> {

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--ui",
            paramLabel = "UI",
            converter = FrontEndConverter.class,
            description = "window, terminal, lines (for pipes and screen readers) or json (for programs)."
                    + " Default: auto, the first of these that works.")
    private FrontEnd ui = FrontEnd.AUTO;

    @Mixin
    private GameChoice choice;

    @Option(names = "--save", paramLabel = "FILE", description = "Keep the game in this file, move by move.")
    private @Nullable Path save;

    @Option(
            names = "-o",
            paramLabel = "FILE",
            description = "Do not play, but film a saved game or an agent's as a .gif, or draw its end as a .png.")
    private @Nullable Path picture;

    @Option(names = "--statistics", description = "Do not play, but print your streak, stars and the line to share.")
    private boolean statistics;

    @Mixin
    private AgentOptions agent;

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter err = spec.commandLine().getErr();
        if (statistics) {
            return printStatistics();
        }
        checkOptions();
        if (save != null) {
            SaveFile.checkReplaceable(save);
        }
        PendingNotes notes = new PendingNotes(note -> Messages.tell(note, err));
        SaveDirectory directory = SaveDirectory.ofUser();
        Match match = choice.match(directory, notes);
        boolean byHand = !agent.areGiven() && picture == null && ui != FrontEnd.JSON;
        Optional<Match> unfinished = byHand ? choice.unfinished(match, directory, notes) : Optional.empty();
        // What an agent prints would land on a full screen, and vanish with it.
        StringWriter heldBack = new StringWriter();
        Optional<Pilot> pilot = Optional.empty();
        Optional<NamedSave> own = Optional.ofNullable(save).map(file -> new NamedSave(file, directory));
        try (Autosaver autosaver =
                Autosaver.of(Optional.of(directory).filter(any -> byHand || isResumedByProgram()), own)) {
            if (agent.areGiven()) {
                pilot = Optional.of(
                        agent.pilot(picture == null && ui.mayFillTerminal() ? new PrintWriter(heldBack) : err));
            }
            DesktopGame game = new DesktopGame(match, autosaver, pilot, notes);
            own.ifPresent(file -> file.begin(game.match(), notes));
            if (byHand && choice.isOpen()) {
                game.offerLessons();
            }
            if (picture != null) {
                game.render(picture);
            } else {
                game.play(ui, unfinished, spec.commandLine().getOut());
            }
        } finally {
            pilot.ifPresent(Pilot::close);
            err.append(heldBack.toString()).flush();
        }
        notes.flush();
        return Commands.DONE;
    }

    private int printStatistics() {
        if (!choice.isOpen() || agent.areGiven() || picture != null || save != null) {
            throw new Refusal("--statistics plays no game, so it takes no options for one");
        }
        Standing standing = new Standing(SaveDirectory.ofUser().profile().read(), Seeds.today());
        PrintWriter out = spec.commandLine().getOut();
        ProgressText.statistics(standing).forEach(row -> out.println(row.name() + ": " + row.effect()));
        ProgressText.shareLine(standing, standing.nextDaily()).ifPresent(out::println);
        return Commands.DONE;
    }

    private boolean isResumedByProgram() {
        return choice.resumes() && !agent.areGiven() && picture == null;
    }

    private void checkOptions() throws IOException {
        if (picture != null) {
            DesktopGame.checkRenderTarget(picture);
            choice.checkApartFrom(picture);
            if (!choice.isSaved() && !agent.areGiven()) {
                throw new Refusal("-o films a game that --load names, or one that --agent plays");
            }
        } else if (ui == FrontEnd.WINDOW) {
            Commands.requireDisplay("try --ui terminal");
        }
    }

    private static final class FrontEndConverter implements ITypeConverter<FrontEnd> {
        @Override
        public FrontEnd convert(String text) {
            return Values.choice(FrontEnd.class, text);
        }
    }
}
