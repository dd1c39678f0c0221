package karst.wumpus.desktop.terminal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import karst.console.screen.Typesetter;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;
import org.jline.utils.AttributedString;

/** Chooses the symbols and the highlight of each place in the {@link VisibleCave}, and sets them on a line. */
final class RoomContents {
    private final GameViewState view;
    private final VisibleCave visible;
    private final List<Integer> spokenOf;

    RoomContents(GameViewState view) {
        this.view = view;
        this.visible = view.visible();
        this.spokenOf = visible.spokenOfBy(view.pending().chosen());
    }

    RoomHighlight highlightOf(int place) {
        if (place == view.pending().chosen()) {
            return RoomHighlight.CHOSEN;
        }
        if (view.pending().aim().contains(place)) {
            return RoomHighlight.AIMED;
        }
        if (view.hint().filter(hint -> hint.target() == place).isPresent()) {
            return RoomHighlight.of(view.hint().get());
        }
        if (spokenOf.contains(place)) {
            return RoomHighlight.SPOKEN_OF;
        }
        boolean isCited =
                view.hint().filter(hint -> hint.proof().contains(place)).isPresent();
        return isCited ? RoomHighlight.PROOF : RoomHighlight.NONE;
    }

    /** Returns who and what is in a place, the most important first. */
    List<RoomSymbol> occupantsOf(int place) {
        List<RoomSymbol> occupants = new ArrayList<>();
        if (place == visible.here()) {
            occupants.add(view.armed() ? RoomSymbol.ARCHER : RoomSymbol.HUNTER);
            occupants.addAll(visible.hunter().hasGold() ? List.of(RoomSymbol.GOLD) : List.of());
        }
        for (Feature feature : Feature.values()) {
            if (visible.has(place, feature) && isWorthItsSpace(feature)) {
                occupants.add(RoomSymbol.of(feature));
            }
        }
        return occupants;
    }

    /** While the game goes on, the glitter stands for the gold, and a dead wumpus no longer matters. */
    private boolean isWorthItsSpace(Feature feature) {
        return visible.isRevealed() || (feature != Feature.GOLD && feature != Feature.DEAD_WUMPUS);
    }

    /** Returns what is sensed in a place, after a sign if its smell is out of date. */
    List<RoomSymbol> warningsIn(int place) {
        Stream<RoomSymbol> stale = visible.isSmellStale(place) ? Stream.of(RoomSymbol.STALE) : Stream.empty();
        return Stream.concat(stale, visible.warningsIn(place).stream().map(RoomSymbol::of))
                .toList();
    }

    /**
     * Draws a place of a pack's cave, in three columns at most. The slain leave only a faint trace beside their
     * numbers.
     */
    AttributedString inPack(int place, int width) {
        OptionalInt number = visible.numberIn(place);
        if (number.isEmpty() || visible.has(place, Feature.WUMPUS)) {
            List<RoomSymbol> occupants = occupantsOf(place);
            RoomSymbol empty =
                    visible.isOnFrontier(place) && !visible.isRevealed() ? RoomSymbol.IN_REACH : RoomSymbol.UNSEEN;
            return fitted(occupants.isEmpty() ? List.of(empty) : occupants, List.of(), width);
        }
        AttributedString slain = TerminalStyle.DIM.write(visible.has(place, Feature.DEAD_WUMPUS) ? "x" : " ");
        return Typesetter.join(
                place == visible.here() ? RoomSymbol.HUNTER.letter() : Typesetter.blank(1),
                number.getAsInt() == 0
                        ? Typesetter.blank(1)
                        : TerminalStyle.DANGER.write(String.valueOf(number.getAsInt())),
                number.getAsInt() < 10 ? slain : AttributedString.EMPTY);
    }

    /** Draws a place's occupants and warnings on one line, as generously as a width allows. */
    AttributedString lineOf(int place, int width) {
        return fitted(occupantsOf(place), warningsIn(place), width);
    }

    /** Draws some occupants and warnings on one line, as generously as a width allows. */
    static AttributedString fitted(List<RoomSymbol> occupants, List<RoomSymbol> warnings, int width) {
        List<AttributedString> signs = warnings.stream()
                .distinct()
                .map(warning -> warning.times(Collections.frequency(warnings, warning)))
                .toList();
        List<AttributedString> figures = Stream.concat(occupants.stream().map(RoomSymbol::figure), signs.stream())
                .toList();
        List<AttributedString> letters = Stream.concat(occupants.stream().map(RoomSymbol::letter), signs.stream())
                .toList();
        return Stream.of(Typesetter.join(1, figures), Typesetter.join(0, figures), Typesetter.join(1, letters))
                .filter(line -> line.length() <= width)
                .findFirst()
                .orElseGet(() -> Typesetter.cut(Typesetter.join(0, letters), width));
    }
}
