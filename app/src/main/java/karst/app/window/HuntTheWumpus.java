package karst.app.window;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import karst.app.cli.Commands;
import karst.app.play.GameChoice;
import karst.console.Messages;
import karst.wumpus.desktop.DesktopGame;
import karst.wumpus.desktop.FrontEnd;
import karst.wumpus.desktop.PendingNotes;
import karst.wumpus.desktop.storage.Autosaver;
import karst.wumpus.desktop.storage.SaveDirectory;
import karst.wumpus.ui.save.Match;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The course's main class: a command that plays in the window. The game loop is {@code WindowGame}'s. */
@Command(name = "HuntTheWumpus", mixinStandardHelpOptions = true, versionProvider = Commands.Version.class)
public final class HuntTheWumpus implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private GameChoice choice;

    /** Plays in a window. Takes the options of {@code karst play} that choose a game. */
    public static void main(String[] args) {
        Commands.runAndExit(new HuntTheWumpus(), List.of(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Commands.requireDisplay("try karst --ui terminal");
        PendingNotes notes =
                new PendingNotes(note -> Messages.tell(note, spec.commandLine().getErr()));
        SaveDirectory directory = SaveDirectory.ofUser();
        Match match = choice.match(directory, notes);
        try (Autosaver autosaver = Autosaver.of(Optional.of(directory), Optional.empty())) {
            new DesktopGame(match, autosaver, Optional.empty(), notes)
                    .play(
                            FrontEnd.WINDOW,
                            choice.unfinished(match, directory, notes),
                            spec.commandLine().getOut());
        }
        notes.flush();
        return Commands.DONE;
    }
}
