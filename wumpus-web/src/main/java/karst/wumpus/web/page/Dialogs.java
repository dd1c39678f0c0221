package karst.wumpus.web.page;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import karst.text.Refusal;
import karst.wumpus.engine.Settings;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.controller.NewGames;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.Warning;
import karst.wumpus.ui.wording.CardText;
import karst.wumpus.ui.wording.KeyHelp;
import karst.wumpus.ui.wording.Narrator;
import karst.wumpus.ui.wording.ProgressText;

/** Writes what may lie over the game: the menu, the help and the statistics. */
public final class Dialogs {
    static final String TOUCH = "Tap a room to enter it, or hold to mark a wumpus. Tap that mark twice to shoot.";

    private Dialogs() {}

    /** Returns the HTML of the help or the statistics, if the view shows one of them; or else nothing. */
    public static String of(GameViewState view) {
        return switch (view.mode()) {
            case HELP -> help(view);
            case STATISTICS -> statistics(view);
            default -> "";
        };
    }

    /** Returns the settings that a button of the menu stands for. */
    public static Settings settingsNamed(String name) {
        Settings settings = NewGames.byName().get(name);
        if (settings == null) {
            throw new Refusal("there is no such kind of game");
        }
        return settings;
    }

    public static String menu(GameViewState view) {
        Markup html = titled("Menu").open("div", "class", "choices");
        Toolbar.key(html, "Today's packs", Input.Key.DAILY, true);
        Toolbar.key(html, "Lessons", Input.Key.LESSON, true);
        Toolbar.key(html, "How to hunt", Input.Key.HELP, true);
        Toolbar.key(html, "Statistics", Input.Key.STATISTICS, true);
        html.close().leaf("h3", "A new game").open("div", "class", "choices thirds");
        NewGames.byName().keySet().forEach(name -> html.leaf("button", name, "data-action", "deal", "data-text", name));
        html.close().leaf("h3", "This game, " + view.match().id()).open("div", "class", "choices thirds");
        Toolbar.share(html, "Share", view, false);
        Toolbar.key(html, "Replay", Input.Key.REPLAY, true);
        Toolbar.key(html, "Redo", Input.Key.REDO, view.mayRedo());
        html.leaf("button", "Save a file", "data-action", "export")
                .leaf("button", "Open a file", "data-action", "choose");
        html.leaf(
                "button",
                "Sound",
                "data-action",
                "key",
                "data-text",
                Input.Key.MUTE.name(),
                "aria-pressed",
                !view.standing().profile().isMuted());
        return html.close().toString();
    }

    private static String help(GameViewState view) {
        Markup html = titled("How to hunt");
        Narrator.help(view).forEach(paragraph -> html.leaf("p", paragraph));
        html.leaf(
                "p",
                view.visible().isPack()
                        ? TOUCH
                        : "Tap a room to walk there, and hold one to mark it."
                                + " To shoot, draw the bow and tap a room twice.");
        Map<String, String> signs = new LinkedHashMap<>();
        for (Warning warning : List.of(Warning.SMELL, Warning.DRAUGHT, Warning.RUSTLE)) {
            if (CardText.mayHave(warning, view)) {
                signs.put(
                        CardText.nameOf(warning, view),
                        warning == Warning.SMELL ? "smell" : warning == Warning.DRAUGHT ? "draught" : "rustle");
            }
        }
        signs.put("marked: wumpus", "mark");
        signs.put("safe", "safe");
        html.open("ul", "class", "signs");
        signs.forEach((name, sprite) -> html.leaf("li", name, "style", "background-image:url(art/" + sprite + ".svg)"));
        html.close().open("div", "class", "keys");
        writeTable(
                KeyHelp.of(view.rules()).stream()
                        .map(key -> key.name().startsWith("P,") ? new KeyHelp.Entry("?, V", "help, sound") : key)
                        .toList(),
                html);
        return html.close().toString();
    }

    private static String statistics(GameViewState view) {
        Markup html = titled("Your hunts");
        writeTable(ProgressText.statistics(view.standing()), html);
        html.leaf("p", "Only first attempts count.", "class", "faint").open("div", "class", "choices");
        Toolbar.key(html, "Today's packs", Input.Key.DAILY, true);
        if (ProgressText.shareLine(view).isPresent()) {
            Toolbar.share(html, "Share", view, true);
        }
        return html.close().toString();
    }

    private static Markup titled(String title) {
        return new Markup()
                .open("header")
                .leaf("h2", title, "id", "dialog-title")
                .leaf("button", "Close", "data-action", "key", "data-text", Input.Key.BACK.name())
                .close();
    }

    private static void writeTable(List<KeyHelp.Entry> rows, Markup html) {
        html.open("dl");
        rows.forEach(row -> html.leaf("dt", row.name()).leaf("dd", row.effect()));
        html.close();
    }
}
