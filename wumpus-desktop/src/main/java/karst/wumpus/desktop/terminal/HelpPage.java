package karst.wumpus.desktop.terminal;

import java.util.ArrayList;
import java.util.List;
import karst.console.screen.Typesetter;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.Warning;
import karst.wumpus.ui.wording.CardText;
import karst.wumpus.ui.wording.KeyHelp;
import karst.wumpus.ui.wording.Narrator;
import karst.wumpus.ui.wording.ProgressText;
import org.jline.utils.AttributedString;

/** Sets the help page, which tells the rules, the symbols and the keys. */
final class HelpPage {
    private static final int SYMBOL_WIDTH = 5;
    private static final int ENTRY_WIDTH = 26;

    private HelpPage() {}

    static List<AttributedString> of(GameViewState view, int width) {
        String story = String.join(" ", Narrator.help(view));
        List<AttributedString> lines = new ArrayList<>(Typesetter.wrapped(TerminalStyle.PLAIN.write(story), width));
        lines.add(AttributedString.EMPTY);
        List<List<AttributedString>> symbols =
                symbols(view).stream().map(List::of).toList();
        lines.addAll(
                Typesetter.inColumns(symbols, Typesetter.groups(symbols.size(), width / ENTRY_WIDTH), ENTRY_WIDTH));
        lines.add(AttributedString.EMPTY);
        lines.addAll(keys(KeyHelp.of(view.rules()), width));
        return lines;
    }

    /** Sets the page of statistics. */
    static List<AttributedString> statistics(GameViewState view, int width) {
        List<AttributedString> lines = new ArrayList<>(keys(ProgressText.statistics(view.standing()), width));
        lines.add(AttributedString.EMPTY);
        String share =
                ProgressText.shareLine(view).map(line -> "To share: " + line).orElse("T starts today's packs.");
        lines.addAll(Typesetter.wrapped(TerminalStyle.PLAIN.write(share), width));
        return lines;
    }

    /** Lists only what the level can have. */
    private static List<AttributedString> symbols(GameViewState view) {
        List<AttributedString> entries = new ArrayList<>(List.of(entry(RoomSymbol.HUNTER, "you")));
        entries.addAll(
                view.visible().isPack()
                        ? ofPack()
                        : view.controls() == Rules.Controls.TURNS ? ofTextbook() : ofCaves(view));
        entries.addAll(List.of(
                entry(RoomSymbol.WUMPUS, view.visible().isPack() ? "a wumpus" : "the wumpus"),
                entry(RoomSymbol.MARK, "marked: a wumpus"),
                entry(RoomSymbol.SAFE_MARK, "marked: safe"),
                entry(RoomHighlight.CHOSEN, "the room you choose"),
                entry(RoomHighlight.SPOKEN_OF, "what its clue means"),
                entry(RoomHighlight.TARGET, "hint: go there"),
                entry(RoomHighlight.SHOT, "hint: shoot there"),
                entry(RoomHighlight.PROOF, "the hint's proof")));
        if (view.controls() == Rules.Controls.NUMBERS) {
            entries.addAll(List.of(
                    entry(RoomSymbol.STALE, "smell out of date"),
                    entry(RoomHighlight.AIMED, "in the arrow's aim"),
                    entry(TerminalStyle.MARK.write("?→"), "tunnel not known"),
                    entry(TerminalStyle.DANGER.write("x→"), "no such tunnel"),
                    entry(TerminalStyle.PLAIN.write("↓"), "one-way tunnel")));
        } else if (!view.visible().isPack()) {
            entries.add(entry(TerminalStyle.DANGER.write("→"), "a way to shoot"));
        }
        return entries;
    }

    private static List<AttributedString> ofPack() {
        return List.of(
                entry(TerminalStyle.DANGER.write("2"), "so many are near"),
                entry(TerminalStyle.DIM.write("x"), "one was slain here"),
                entry(RoomSymbol.IN_REACH, "closed, in reach"),
                entry(RoomSymbol.UNSEEN, "closed"));
    }

    private static List<AttributedString> ofCaves(GameViewState view) {
        List<AttributedString> entries = new ArrayList<>(List.of(entry(RoomSymbol.SMELL, "smell of the wumpus")));
        if (CardText.mayHave(Warning.DRAUGHT, view)) {
            entries.addAll(List.of(entry(RoomSymbol.DRAUGHT, "draught from a pit"), entry(RoomSymbol.PIT, "a pit")));
        }
        if (CardText.mayHave(Warning.RUSTLE, view)) {
            entries.addAll(List.of(entry(RoomSymbol.RUSTLE, "rustle of bats"), entry(RoomSymbol.BATS, "bats")));
        }
        entries.addAll(List.of(
                entry(RoomSymbol.UNSEEN, "not yet seen"),
                entry(RoomSymbol.LAIR, "the wumpus's lair"),
                entry(RoomSymbol.DEAD_WUMPUS, "the wumpus, slain")));
        return entries;
    }

    private static List<AttributedString> ofTextbook() {
        return List.of(
                entry(TerminalStyle.GOLD.write("►"), "the way you face"),
                entry(RoomSymbol.EXIT, "the way out"),
                entry(RoomSymbol.SMELL, "stench"),
                entry(RoomSymbol.DRAUGHT, "breeze"),
                entry(RoomSymbol.GLITTER, "glitter"),
                entry(RoomSymbol.GOLD, "the gold"),
                entry(RoomSymbol.PIT, "a pit"),
                entry(RoomSymbol.UNSEEN, "not yet seen"),
                entry(RoomSymbol.DEAD_WUMPUS, "the wumpus, slain"));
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
