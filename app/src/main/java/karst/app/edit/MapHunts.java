package karst.app.edit;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import karst.console.Messages;
import karst.editor.document.HuntLauncher;
import karst.io.Seeds;
import karst.maze.Maze;
import karst.text.Refusal;
import karst.wumpus.cave.Cave;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.desktop.DesktopGame;
import karst.wumpus.desktop.FrontEnd;
import karst.wumpus.desktop.PendingNotes;
import karst.wumpus.desktop.storage.Autosaver;
import karst.wumpus.desktop.storage.CaveFiles;
import karst.wumpus.desktop.storage.SaveDirectory;
import karst.wumpus.engine.Settings;
import karst.wumpus.ui.save.Match;

/** The games that the editor starts. Each has a thread and a window, and is autosaved as in {@code karst play}. */
final class MapHunts implements HuntLauncher {
    /** What messages call the map, which may have no file, or differ from it. */
    private static final Path NAME = Path.of("this map");

    private final PrintWriter out;
    private final PrintWriter err;
    private final Queue<Thread> games = new ConcurrentLinkedQueue<>();

    MapHunts(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    @Override
    public Optional<String> start(Maze map, Consumer<Throwable> onFailure) {
        List<String> notes = new ArrayList<>();
        Match match = deal(map, Seeds.drawn(), notes::add);
        SaveDirectory directory = SaveDirectory.ofUser();
        Thread game = new Thread(() -> play(match, directory, onFailure), "karst-hunt");
        game.setDaemon(false);
        games.add(game);
        game.start();
        return notes.stream().findFirst();
    }

    /** Waits until every game is closed, so that the end of the editor is not the end of them. */
    void awaitAll() throws InterruptedException {
        for (Thread game = games.poll(); game != null; game = games.poll()) {
            game.join();
        }
    }

    static Match deal(Maze map, long seed, Consumer<String> notes) {
        Cave cave = CaveFiles.map(NAME, map, notes);
        try {
            return Match.of(new Deal(new Settings(RuleBook.ALL.get(0)).in(cave), seed));
        } catch (Refusal unfair) {
            // The dealer's own remedies are options of karst play.
            throw new Refusal(
                    NAME + " makes no fair cave, one that can be won without a guess:" + " give it a larger open area");
        }
    }

    private void play(Match match, SaveDirectory directory, Consumer<Throwable> onFailure) {
        PendingNotes notes = new PendingNotes(note -> Messages.tell(note, err));
        try (Autosaver autosaver = Autosaver.of(Optional.of(directory), Optional.empty())) {
            new DesktopGame(match, autosaver, Optional.empty(), notes).play(FrontEnd.WINDOW, Optional.empty(), out);
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            onFailure.accept(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        notes.flush();
    }
}
