package karst.app.terminal;

import java.util.ArrayList;
import java.util.List;
import karst.app.game.Legend;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;
import org.jline.utils.AttributedString;

/** The page that tells the rules, the symbols and the keys. */
final class Help {
    private static final int SYMBOL_WIDTH = 5;
    private static final int ENTRY_WIDTH = 26;

    private Help() {}

    static List<AttributedString> of(State state, int width) {
        String story = String.join(" ", state.rules().story(state.level()));
        List<AttributedString> lines = new ArrayList<>(Lines.wrapped(Ink.PLAIN.write(story), width));
        lines.add(AttributedString.EMPTY);
        List<List<AttributedString>> symbols =
                symbols(state.rules().controls()).stream().map(List::of).toList();
        lines.addAll(Lines.inColumns(symbols, Lines.groups(symbols.size(), width / ENTRY_WIDTH), ENTRY_WIDTH));
        lines.add(AttributedString.EMPTY);
        lines.addAll(keys(Legend.of(state.rules()), width));
        return lines;
    }

    private static List<AttributedString> symbols(Rules.Controls controls) {
        List<AttributedString> entries = new ArrayList<>(List.of(entry(Symbol.HUNTER, "you")));
        entries.addAll(controls == Rules.Controls.TURNS ? ofTextbook() : ofCaves());
        entries.addAll(List.of(
                entry(Symbol.PIT, "a pit"),
                entry(Symbol.WUMPUS, "the wumpus"),
                entry(Symbol.DEAD_WUMPUS, "the wumpus, slain"),
                entry(Symbol.UNSEEN, "not yet seen"),
                entry(Symbol.MARK, "your mark"),
                entry(Highlight.CHOSEN, "the room you choose"),
                entry(Highlight.TARGET, "the hint's room"),
                entry(Highlight.PROOF, "the hint's proof")));
        if (controls == Rules.Controls.NUMBERS) {
            entries.addAll(List.of(
                    entry(Symbol.STALE, "smell out of date"),
                    entry(Highlight.AIMED, "in the arrow's aim"),
                    entry(Ink.MARK.write("?→"), "tunnel not known"),
                    entry(Ink.DANGER.write("x→"), "no such tunnel"),
                    entry(Ink.PLAIN.write("↓"), "one-way tunnel")));
        } else {
            entries.add(entry(Ink.DANGER.write("→"), "a way to shoot"));
        }
        return entries;
    }

    private static List<AttributedString> ofCaves() {
        return List.of(
                entry(Symbol.SMELL, "smell of the wumpus"),
                entry(Symbol.DRAUGHT, "draught from a pit"),
                entry(Symbol.RUSTLE, "rustle of bats"),
                entry(Symbol.LAIR, "the wumpus's lair"),
                entry(Symbol.BATS, "bats"));
    }

    private static List<AttributedString> ofTextbook() {
        return List.of(
                entry(Ink.GOLD.write("►"), "the way you face"),
                entry(Symbol.EXIT, "the way out"),
                entry(Symbol.SMELL, "stench"),
                entry(Symbol.DRAUGHT, "breeze"),
                entry(Symbol.GLITTER, "glitter"),
                entry(Symbol.GOLD, "the gold"));
    }

    private static AttributedString entry(Symbol symbol, String meaning) {
        return entry(symbol.figure(), meaning);
    }

    private static AttributedString entry(Highlight highlight, String meaning) {
        return entry(highlight.around(Lines.blank(1)), meaning);
    }

    private static AttributedString entry(AttributedString symbol, String meaning) {
        return Lines.join(Lines.left(Lines.centred(symbol, SYMBOL_WIDTH - 1), SYMBOL_WIDTH), Ink.PLAIN.write(meaning));
    }

    /** Sets the keys as a table if it fits, and else as a paragraph each. */
    private static List<AttributedString> keys(List<Legend.Line> keys, int width) {
        int names = keys.stream().mapToInt(key -> key.name().length()).max().orElse(0) + 2;
        boolean fits = keys.stream().allMatch(key -> names + key.effect().length() <= width);
        List<AttributedString> lines = new ArrayList<>();
        for (Legend.Line key : keys) {
            AttributedString name = Lines.left(
                    Ink.STRONG.write(key.name()), fits ? names : key.name().length() + 2);
            lines.addAll(Lines.wrapped(Lines.join(name, Ink.PLAIN.write(key.effect())), width));
        }
        return lines;
    }
}
