package karst.wumpus.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import karst.console.screen.Terminals;
import karst.text.Refusal;
import karst.wumpus.desktop.lines.TextGame;
import karst.wumpus.desktop.storage.Autosaver;
import karst.wumpus.desktop.terminal.TerminalGame;
import karst.wumpus.desktop.window.ReplayRenderer;
import karst.wumpus.desktop.window.WindowGame;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.pilot.Pilot;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.wording.Narrator;
import org.jline.terminal.Terminal;

/** The module's entry point: it joins a {@link GameController} to an {@link Autosaver} and runs a front end on it. */
public final class DesktopGame {
    private final GameController controller;
    private final Autosaver autosaver;
    private final PendingNotes notes;
    private boolean offersLessons;

    /** Sets up a game that a person plays, or watches an agent play. */
    public DesktopGame(Match match, Autosaver autosaver, Optional<Pilot> pilot, PendingNotes notes) {
        this.controller = new GameController(match, autosaver, pilot);
        this.autosaver = autosaver;
        this.notes = notes;
    }

    /** Has the lessons offered at the start, if the player is a newcomer. */
    public void offerLessons() {
        offersLessons = controller.view().standing().profile().isNewcomer();
    }

    /** Returns the game as it stands. */
    public Match match() {
        return controller.view().match();
    }

    /**
     * Prints the notes so far, and plays until the user quits. A forfeit or trouble with a save is then a new note.
     *
     * @param unfinished a game to offer in place of this one
     */
    public void play(FrontEnd frontEnd, Optional<Match> unfinished, PrintWriter out)
            throws IOException, InterruptedException {
        if (frontEnd.usesWindow()) {
            offer(unfinished);
            new WindowGame(controller).run();
        } else {
            playWithoutWindow(frontEnd, unfinished, out);
        }
        noteProblems();
    }

    private void playWithoutWindow(FrontEnd frontEnd, Optional<Match> unfinished, PrintWriter out)
            throws IOException, InterruptedException {
        boolean byLines = frontEnd == FrontEnd.LINES || frontEnd == FrontEnd.JSON;
        Optional<Terminal> terminal = byLines ? Optional.empty() : Terminals.open();
        if (terminal.isPresent()) {
            offer(unfinished);
            TerminalGame.play(terminal.get(), controller, autosaver::willOffer, out);
        } else if (frontEnd == FrontEnd.TERMINAL) {
            throw new Refusal("--ui terminal needs a terminal that can move its cursor; try --ui lines");
        } else {
            mention(unfinished);
            TextGame game = frontEnd == FrontEnd.JSON ? TextGame.inJson(out) : TextGame.inLines(out);
            game.play(controller, new BufferedReader(new InputStreamReader(System.in, UTF_8)), unfinished);
        }
    }

    /** Refuses a file that {@link #render} could not write, so that no game is played for it in vain. */
    public static void checkRenderTarget(Path file) {
        ReplayRenderer.check(file);
    }

    /** Lets an agent, if there is one, play to the end, and renders the game as a GIF or a PNG. */
    public void render(Path file) throws InterruptedException {
        while (controller.awaitsAgent()) {
            controller.advance();
        }
        ReplayRenderer.write(match(), file);
        notes.flush();
        noteProblems();
    }

    private void offer(Optional<Match> unfinished) {
        notes.flush();
        unfinished.ifPresent(controller::offer);
        if (offersLessons && unfinished.isEmpty()) {
            controller.apply(new Input.Notice("New here? Press L for five short lessons."));
        }
    }

    /** A script that is piped in expects no question, so the player is only told of the unfinished game. */
    private void mention(Optional<Match> unfinished) {
        unfinished.ifPresent(left -> {
            autosaver.noteOffer(left);
            notes.accept("you left game " + left.id() + " after " + Narrator.movesPlayed(left)
                    + "; type resume to go on with it");
        });
        if (offersLessons && unfinished.isEmpty()) {
            notes.accept("new here? There are five short lessons: karst --lesson 1");
        }
        notes.flush();
    }

    private void noteProblems() {
        controller.forfeit().ifPresent(notes);
        autosaver.warnings().forEach(notes);
    }
}
