package karst.wumpus.desktop.terminal;

import java.util.ArrayList;
import java.util.List;
import karst.console.screen.Typesetter;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.KeyHelp;
import karst.wumpus.ui.wording.Narrator;
import org.jline.utils.AttributedString;

/** Sets the help page, which tells the rules, the symbols and the keys. */
final class HelpPage {
    private static final int SYMBOL_WIDTH = 5;
    private static final int ENTRY_WIDTH = 26;

    private HelpPage() {}

    static List<AttributedString> of(GameViewState view, int width) {
        String story = String.join(" ", Narrator.story(view));
        List<AttributedString> lines = new ArrayList<>(Typesetter.wrapped(TerminalStyle.PLAIN.write(story), width));
        lines.add(AttributedString.EMPTY);
        List<List<AttributedString>> symbols =
                symbols(view.controls()).stream().map(List::of).toList();
        lines.addAll(
                Typesetter.inColumns(symbols, Typesetter.groups(symbols.size(), width / ENTRY_WIDTH), ENTRY_WIDTH));
        lines.add(AttributedString.EMPTY);
        lines.addAll(keys(KeyHelp.of(view.rules()), width));
        return lines;
    }

    private static List<AttributedString> symbols(Rules.Controls controls) {
        List<AttributedString> entries = new ArrayList<>(List.of(entry(RoomSymbol.HUNTER, "you")));
        entries.addAll(controls == Rules.Controls.TURNS ? ofTextbook() : ofCaves());
        entries.addAll(List.of(
                entry(RoomSymbol.PIT, "a pit"),
                entry(RoomSymbol.WUMPUS, "the wumpus"),
                entry(RoomSymbol.DEAD_WUMPUS, "the wumpus, slain"),
                entry(RoomSymbol.UNSEEN, "not yet seen"),
                entry(RoomSymbol.MARK, "your mark"),
                entry(RoomHighlight.CHOSEN, "the room you choose"),
                entry(RoomHighlight.TARGET, "the hint's room"),
                entry(RoomHighlight.PROOF, "the hint's proof")));
        if (controls == Rules.Controls.NUMBERS) {
            entries.addAll(List.of(
                    entry(RoomSymbol.STALE, "smell out of date"),
                    entry(RoomHighlight.AIMED, "in the arrow's aim"),
                    entry(TerminalStyle.MARK.write("?→"), "tunnel not known"),
                    entry(TerminalStyle.DANGER.write("x→"), "no such tunnel"),
                    entry(TerminalStyle.PLAIN.write("↓"), "one-way tunnel")));
        } else {
            entries.add(entry(TerminalStyle.DANGER.write("→"), "a way to shoot"));
        }
        return entries;
    }

    private static List<AttributedString> ofCaves() {
        return List.of(
                entry(RoomSymbol.SMELL, "smell of the wumpus"),
                entry(RoomSymbol.DRAUGHT, "draught from a pit"),
                entry(RoomSymbol.RUSTLE, "rustle of bats"),
                entry(RoomSymbol.LAIR, "the wumpus's lair"),
                entry(RoomSymbol.BATS, "bats"));
    }

    private static List<AttributedString> ofTextbook() {
        return List.of(
                entry(TerminalStyle.GOLD.write("►"), "the way you face"),
                entry(RoomSymbol.EXIT, "the way out"),
                entry(RoomSymbol.SMELL, "stench"),
                entry(RoomSymbol.DRAUGHT, "breeze"),
                entry(RoomSymbol.GLITTER, "glitter"),
                entry(RoomSymbol.GOLD, "the gold"));
    }

    private static AttributedString entry(RoomSymbol symbol, String meaning) {
        return entry(symbol.figure(), meaning);
    }

    private static AttributedString entry(RoomHighlight highlight, String meaning) {
        return entry(highlight.around(Typesetter.blank(1)), meaning);
    }

    private static AttributedString entry(AttributedString symbol, String meaning) {
        return Typesetter.join(
                Typesetter.left(Typesetter.centred(symbol, SYMBOL_WIDTH - 1), SYMBOL_WIDTH),
                TerminalStyle.PLAIN.write(meaning));
    }

    /** Sets the keys as a table if it fits, and else as a paragraph each. */
    private static List<AttributedString> keys(List<KeyHelp.Entry> keys, int width) {
        int names = keys.stream().mapToInt(key -> key.name().length()).max().orElse(0) + 2;
        boolean fits = keys.stream().allMatch(key -> names + key.effect().length() <= width);
        List<AttributedString> lines = new ArrayList<>();
        for (KeyHelp.Entry key : keys) {
            AttributedString name = Typesetter.left(
                    TerminalStyle.STRONG.write(key.name()),
                    fits ? names : key.name().length() + 2);
            lines.addAll(Typesetter.wrapped(Typesetter.join(name, TerminalStyle.PLAIN.write(key.effect())), width));
        }
        return lines;
    }
}
