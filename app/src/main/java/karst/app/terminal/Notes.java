package karst.app.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import karst.app.game.Narrator;
import karst.app.game.Session;
import karst.text.Texts;
import karst.wumpus.Status;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.State;
import org.jline.utils.AttributedString;

/** The words under the sketch. */
final class Notes {
    /** The words for the warnings. They get the colours of their symbols, which so explain themselves. */
    private static final Map<Symbol, Pattern> WARNINGS = Map.of(
            Symbol.SMELL, Pattern.compile("smells?|stench"),
            Symbol.DRAUGHT, Pattern.compile("draught|breeze"),
            Symbol.RUSTLE, Pattern.compile("rustle|hear bats"),
            Symbol.GLITTER, Pattern.compile("glitters"));

    private final Session session;
    private final State state;
    private final int width;

    Notes(Session session, int width) {
        this.session = session;
        this.state = session.shown();
        this.width = width;
    }

    /** Returns what must be said, however long it is. */
    List<AttributedString> lines() {
        List<AttributedString> lines = new ArrayList<>(Lines.wrapped(headline(), width));
        lines.addAll(Lines.wrapped(Ink.PLAIN.write(session.notice()), width));
        session.hint().ifPresent(hint -> lines.addAll(Lines.wrapped(reason(hint), width)));
        return lines;
    }

    /** Returns, before the first move in a level, as many of the rules that are new in it as fit in some rows. */
    List<AttributedString> briefing(int rows) {
        boolean hasDescended = state.first(Event.Descended.class).isPresent();
        boolean hasArrived = hasDescended || session.journal().played().isEmpty();
        if (!hasArrived || session.hint().isPresent() || session.mode() != Session.Mode.PLAY) {
            return List.of();
        }
        List<String> rules = Narrator.novelties(state);
        AttributedString tag = hasDescended ? tag("New", Ink.BAR) : AttributedString.EMPTY;
        for (int told = rules.size(); told > 0; told--) {
            AttributedString text = withWarnings(Ink.PLAIN.write(String.join(" ", rules.subList(0, told))));
            List<AttributedString> lines = Lines.wrapped(Lines.join(tag, text), width);
            if (lines.size() <= rows) {
                return lines;
            }
        }
        return List.of();
    }

    private AttributedString headline() {
        if (session.mode() == Session.Mode.OFFER) {
            String moves = Texts.counted(session.journal().played().size(), "move");
            return Lines.join(
                    tag("Unfinished", Ink.BAR), Ink.STRONG.write("You left this game after " + moves + ". Resume it?"));
        }
        if (session.mode() == Session.Mode.PAUSE) {
            return Lines.join(tag("Paused", Ink.BAR), Ink.STRONG.write("The wumpus can wait."));
        }
        String headline = Narrator.headline(session);
        if (session.isDecided()) {
            Ink ink = state.status() == Status.LOST ? Ink.BAD : Ink.GOOD;
            return Lines.join(tag(Narrator.verdict(state), ink), Ink.STRONG.write(headline));
        }
        return withWarnings(Ink.STRONG.write(headline));
    }

    private static AttributedString withWarnings(AttributedString text) {
        AttributedString coloured = text;
        for (Map.Entry<Symbol, Pattern> warning : WARNINGS.entrySet()) {
            coloured = warning.getKey().ink().over(coloured, warning.getValue());
        }
        return coloured;
    }

    /** The rooms that a reason names have the colours that they have in the sketch. */
    private AttributedString reason(Hint hint) {
        AttributedString reason = Ink.PLAIN.write(hint.reason());
        for (int room : hint.proof()) {
            reason = colouring(reason, room, Ink.PROOF);
        }
        reason = state.cave().isRoom(hint.target()) ? colouring(reason, hint.target(), Ink.GOOD) : reason;
        return session.isDecided() ? reason : Lines.join(tag(hint.isSure() ? "Hint" : "Risky hint", Ink.BAR), reason);
    }

    private AttributedString colouring(AttributedString text, int room, Ink ink) {
        String shortName = state.cave() instanceof GridCave grid ? grid.nameOf(room) : "room " + room;
        Pattern name = Pattern.compile(Pattern.quote(shortName) + "(?!\\d)", Pattern.CASE_INSENSITIVE);
        return ink.over(text, name);
    }

    private static AttributedString tag(String word, Ink ink) {
        return Lines.join(ink.write(" " + word + " "), Lines.blank(1));
    }
}
