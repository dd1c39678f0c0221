package karst.wumpus.desktop.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import karst.console.screen.Typesetter;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Hint;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.Narrator;
import karst.wumpus.ui.wording.ProgressText;
import org.jline.utils.AttributedString;

/** Sets the text under the diagram: the headline, a notice, a hint, and the rules that are new in a level. */
final class MessagePanel {
    /** A word, but a room's name is kept together. */
    private static final Pattern WORD = Pattern.compile("(?:[Rr]oom (?=\\d))?\\S+");

    /** The words for the warnings. They get the colours of their symbols, which so explain themselves. */
    private static final Map<RoomSymbol, Pattern> WARNINGS = Map.of(
            RoomSymbol.SMELL, Pattern.compile("smells?|stench"),
            RoomSymbol.DRAUGHT, Pattern.compile("draught|breeze"),
            RoomSymbol.RUSTLE, Pattern.compile("rustle|hear bats"),
            RoomSymbol.GLITTER, Pattern.compile("glitters"));

    private final GameViewState view;
    private final Cave cave;
    private final int width;

    MessagePanel(GameViewState view, int width) {
        this.view = view;
        this.cave = view.visible().cave();
        this.width = width;
    }

    /** Returns what must be said, however long it is. */
    List<AttributedString> lines() {
        List<AttributedString> lines = new ArrayList<>(Typesetter.wrapped(headline(), width, WORD));
        lines.addAll(Typesetter.wrapped(TerminalStyle.PLAIN.write(view.notice()), width, WORD));
        view.hint().ifPresent(hint -> lines.addAll(Typesetter.wrapped(reason(hint), width, WORD)));
        if (!ProgressText.stars(view).isEmpty()) {
            lines.addAll(Typesetter.wrapped(TerminalStyle.GOLD.write(ProgressText.result(view)), width, WORD));
        }
        return lines;
    }

    /** Returns, before the first move in a level, as many of the rules that are new in it as fit in some rows. */
    List<AttributedString> briefing(int rows) {
        boolean isDue = view.isAtLevelStart() || (view.lesson().isPresent() && !view.isOver());
        if (!isDue || view.hint().isPresent() || view.mode() != GameViewState.Mode.PLAY) {
            return List.of();
        }
        List<String> rules = Narrator.novelties(view);
        AttributedString tag = view.hasJustDescended() ? tag("New", TerminalStyle.BAR) : AttributedString.EMPTY;
        for (int told = rules.size(); told > 0; told--) {
            AttributedString text = withWarnings(TerminalStyle.PLAIN.write(String.join(" ", rules.subList(0, told))));
            List<AttributedString> lines = Typesetter.wrapped(Typesetter.join(tag, text), width, WORD);
            if (lines.size() <= rows) {
                return lines;
            }
        }
        return List.of();
    }

    private AttributedString headline() {
        if (view.mode() == GameViewState.Mode.OFFER) {
            String moves = Narrator.movesPlayed(view.match());
            return Typesetter.join(
                    tag("Unfinished", TerminalStyle.BAR),
                    TerminalStyle.STRONG.write("You left this game after " + moves + ". Resume it?"));
        }
        if (view.mode() == GameViewState.Mode.PAUSE) {
            return Typesetter.join(
                    tag("Paused", TerminalStyle.BAR), TerminalStyle.STRONG.write("The wumpus can wait."));
        }
        String headline = Narrator.headline(view);
        if (view.isDecided()) {
            TerminalStyle style = view.isLost() ? TerminalStyle.BAD : TerminalStyle.GOOD;
            return Typesetter.join(tag(Narrator.verdict(view), style), TerminalStyle.STRONG.write(headline));
        }
        return withWarnings(TerminalStyle.STRONG.write(headline));
    }

    private static AttributedString withWarnings(AttributedString text) {
        AttributedString coloured = text;
        for (Map.Entry<RoomSymbol, Pattern> warning : WARNINGS.entrySet()) {
            coloured = warning.getKey().style().over(coloured, warning.getValue());
        }
        return coloured;
    }

    /** The rooms that a reason names have the colours that they have in the diagram. */
    private AttributedString reason(Hint hint) {
        AttributedString reason = TerminalStyle.PLAIN.write(hint.reason());
        for (int room : hint.proof()) {
            reason = colouring(reason, room, TerminalStyle.PROOF);
        }
        reason = cave.isRoom(hint.target())
                ? colouring(reason, hint.target(), RoomHighlight.of(hint).style())
                : reason;
        return view.isDecided()
                ? reason
                : Typesetter.join(tag(hint.isSure() ? "Hint" : "Risky hint", TerminalStyle.BAR), reason);
    }

    private AttributedString colouring(AttributedString text, int room, TerminalStyle style) {
        String shortName = cave instanceof GridCave grid ? grid.nameOf(room) : "room " + room;
        Pattern name = Pattern.compile(Pattern.quote(shortName) + "(?!\\d)", Pattern.CASE_INSENSITIVE);
        return style.over(text, name);
    }

    private static AttributedString tag(String word, TerminalStyle style) {
        return Typesetter.join(style.write(" " + word + " "), Typesetter.blank(1));
    }
}
