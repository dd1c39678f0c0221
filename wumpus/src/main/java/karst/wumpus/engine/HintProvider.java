package karst.wumpus.engine;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.wumpus.Command;
import org.jspecify.annotations.Nullable;

/**
 * Gives the hints, reviews and safe ways for a {@link Journal}. It shows an {@link Adviser} the percepts that the
 * player has had, and nothing else. It caches that adviser while the game goes forward, so a question costs only the
 * moves since the last. Not thread-safe.
 */
public final class HintProvider {
    private @Nullable CachedAdviser cached;

    /** An adviser that has seen these moves, and the state that they led to. */
    private record CachedAdviser(State opening, CommandHistory moves, State state, Adviser adviser) {}

    /** Returns the best thing to do in a game that goes on. */
    public Hint hint(Journal journal) {
        return adviserAfter(journal.opening(), journal.played()).hint();
    }

    /** Returns as much of that as a stage gives. */
    public Hint hint(Journal journal, Hint.Stage stage) {
        return adviserAfter(journal.opening(), journal.played()).hint(stage);
    }

    /**
     * Tells what a command would leave to luck in a game that goes on; or nothing, if it is proven. Beside the
     * percepts, a proof may use the numbers of pits and roosts where the player is told them.
     */
    public Optional<String> odds(Journal journal, Command command) {
        Adviser adviser = adviserAfter(journal.opening(), journal.played());
        Level level = journal.state().level();
        return adviser.odds(command)
                .filter(any -> !adviser.isProvedByCounts(
                        command, level.pits().size(), level.bats().size()));
    }

    /** Returns, for a game that is lost, what could have been known before its last move. */
    public Hint review(Journal journal) {
        Adviser adviser = adviserAfter(journal.opening(), journal.played().earlier());
        Command fatal = journal.played().latest();
        Hint hint = adviser.hint();
        // The hint's "this room" is the one before the fatal move, so it has to be named.
        String room = adviser.newProof().whereabouts();
        if (hint.command().equals(fatal)) {
            return hint.after("Bad luck. A hint" + room + " would have said the same:");
        }
        Hint missed =
                hint.after(hint.isSure() ? "What you missed" + room + ":" : "A hint" + room + " would have said:");
        Proof proof = adviser.newProof().inHindsight();
        String reason = adviser.doubt(fatal, proof).map(doubt -> doubt + " ").orElse("") + missed.reason();
        List<Integer> rooms = Stream.concat(proof.rooms().stream(), hint.proof().stream())
                .filter(cited -> cited != hint.target())
                .filter(new HashSet<>()::add)
                .toList();
        return new Hint(hint.command(), hint.isSure(), hint.isShot(), reason, hint.target(), rooms);
    }

    /** Returns the commands of the shortest safe way to a room, or none. */
    public List<Command> wayTo(Journal journal, int room) {
        return adviserAfter(journal.opening(), journal.played()).wayTo(room);
    }

    @SuppressWarnings("ReferenceEquality") // It must be the very same game.
    private Adviser adviserAfter(State opening, CommandHistory moves) {
        CachedAdviser known = cached != null && cached.opening() == opening && moves.grewFrom(cached.moves())
                ? cached
                : new CachedAdviser(
                        opening, CommandHistory.NONE, opening, opening.rules().adviser(opening.percept()));
        State state = known.state();
        Adviser adviser = known.adviser();
        for (Command command : moves.since(known.moves().size())) {
            State next = state.play(command);
            if (next.depth() == state.depth()) {
                adviser.observe(command, next.percept());
            } else {
                adviser = next.rules().adviser(next.percept());
            }
            state = next;
        }
        cached = new CachedAdviser(opening, moves, state, adviser);
        return adviser;
    }
}
