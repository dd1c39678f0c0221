package karst.app.terminal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import karst.app.game.Session;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;
import org.jline.utils.AttributedString;

/**
 * What may be drawn of each place: what the hunter can know, and everything once the game is decided. A state knows all
 * the secrets, so the sketches ask here and not there.
 */
final class Clues {
    private final Session session;
    private final State state;
    private final Set<Integer> marks;
    private final Set<Integer> proof;

    Clues(Session session) {
        this.session = session;
        this.state = session.shown();
        this.marks = new HashSet<>(session.marks());
        this.proof = new HashSet<>(session.hint().map(Hint::proof).orElse(List.of()));
    }

    /** Tells whether the secrets are out. */
    boolean areComplete() {
        return state.isDecided();
    }

    /** Tells whether a place is a room whose ways out may be shown. */
    boolean isKnown(int place) {
        return state.isDecided() ? state.cave().isRoom(place) : state.hasVisited(place);
    }

    /** Tells whether a place may be shown as solid rock. */
    boolean isRock(int place) {
        return state.isDecided() && !state.cave().isRoom(place);
    }

    /** Returns the rooms of the shot that decided the game, the hunter's first. Any other would give secrets away. */
    List<Integer> lastShot() {
        return state.first(Event.ArrowFlew.class)
                .filter(shot -> state.isDecided())
                .map(Event.ArrowFlew::path)
                .orElse(List.of());
    }

    Highlight highlightOf(int place) {
        if (place == session.hands().chosen()) {
            return Highlight.CHOSEN;
        }
        if (session.hands().aim().contains(place)) {
            return Highlight.AIMED;
        }
        if (session.hint().filter(hint -> hint.target() == place).isPresent()) {
            return Highlight.TARGET;
        }
        return proof.contains(place) ? Highlight.PROOF : Highlight.NONE;
    }

    /** Returns who and what is in a place, the most important first. */
    List<Symbol> occupantsOf(int place) {
        List<Symbol> occupants = new ArrayList<>();
        if (place == state.hunter().room()) {
            occupants.add(session.armed() ? Symbol.ARCHER : Symbol.HUNTER);
            occupants.addAll(state.hunter().hasGold() ? List.of(Symbol.GOLD) : List.of());
        }
        if (state.isDecided()) {
            occupants.addAll(secretsOf(place));
        } else if (state.memory().roosts().contains(place)) {
            occupants.add(Symbol.BATS);
        }
        boolean hasExit = state.rules().controls() == Rules.Controls.TURNS;
        if (hasExit && place == state.level().start()) {
            occupants.add(Symbol.EXIT);
        }
        if (marks.contains(place)) {
            occupants.add(Symbol.MARK);
        }
        return occupants;
    }

    private List<Symbol> secretsOf(int place) {
        Level level = state.level();
        List<Symbol> secrets = new ArrayList<>();
        if (place == state.wumpus().room()) {
            secrets.add(state.wumpus().isAlive() ? Symbol.WUMPUS : Symbol.DEAD_WUMPUS);
        } else if (place == state.lair()) {
            secrets.add(Symbol.LAIR);
        }
        if (level.pits().contains(place)) {
            secrets.add(Symbol.PIT);
        }
        if (level.bats().contains(place)) {
            secrets.add(Symbol.BATS);
        }
        if (place == level.gold() && !state.hunter().hasGold()) {
            secrets.add(Symbol.GOLD);
        }
        return secrets;
    }

    /** Returns what is sensed in a place. Under the classic rules a warning comes once for each hazard. */
    List<Symbol> warningsIn(int place) {
        List<Symbol> warnings = new ArrayList<>();
        if (isKnown(place)) {
            if (!state.isDecided() && !state.memory().sniffed().contains(place)) {
                warnings.add(Symbol.STALE);
            }
            state.knownSensesIn(place).forEach(sense -> Symbol.of(sense).ifPresent(warnings::add));
        }
        return warnings;
    }

    /** Draws a place's occupants and warnings on one line, as generously as a width allows. */
    AttributedString contentsOf(int place, int width) {
        return fitted(occupantsOf(place), warningsIn(place), width);
    }

    /** Draws some occupants and warnings on one line, as generously as a width allows. */
    static AttributedString fitted(List<Symbol> occupants, List<Symbol> warnings, int width) {
        List<AttributedString> signs = warnings.stream()
                .distinct()
                .map(warning -> warning.times(Collections.frequency(warnings, warning)))
                .toList();
        List<AttributedString> figures = Stream.concat(occupants.stream().map(Symbol::figure), signs.stream())
                .toList();
        List<AttributedString> letters = Stream.concat(occupants.stream().map(Symbol::letter), signs.stream())
                .toList();
        return Stream.of(Lines.join(1, figures), Lines.join(0, figures), Lines.join(1, letters))
                .filter(line -> line.length() <= width)
                .findFirst()
                .orElseGet(() -> Lines.cut(Lines.join(0, letters), width));
    }
}
