package karst.wumpus.desktop.terminal;

import java.util.ArrayList;
import java.util.List;
import karst.console.screen.TerminalCapabilities;
import karst.wumpus.cave.GridCave;
import karst.wumpus.deal.GameId;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.Narrator;
import karst.wumpus.ui.wording.ProgressText;
import org.jline.utils.AttributedString;

/** The lines that are printed when the full screen closes: how the game stood, and how to get it back. */
final class ExitSummary {
    private ExitSummary() {}

    static List<String> of(GameViewState view, boolean isResumable, boolean unicode) {
        String result = view.isDecided() ? Narrator.verdict(view) : "You leave the cave";
        List<String> lines = new ArrayList<>(List.of((result + ". " + ProgressText.result(view)).strip()));
        view.daily().flatMap(any -> ProgressText.shareLine(view)).ifPresent(lines::add);
        String id = view.match().id();
        lines.add("To play this cave again: karst play "
                + view.lesson().map(lesson -> "--lesson " + lesson.number()).orElse("--id " + id));
        if (GameId.needsCave(id)) {
            boolean isMap = view.visible().cave() instanceof GridCave;
            lines.add("That needs its file too: add the same " + (isMap ? "--map FILE" : "--cave FILE, and its options")
                    + ".");
        }
        if (isResumable) {
            lines.add("To go on with this game: karst --resume");
        }
        TerminalCapabilities uncut =
                new TerminalCapabilities(Integer.MAX_VALUE, lines.size(), TerminalCapabilities.Palette.NONE, unicode);
        return lines.stream()
                .map(line ->
                        uncut.adapt(new AttributedString(line), style -> style).toString())
                .toList();
    }
}
