package karst.wumpus.web.page;

import java.util.List;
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
    /** Stands in for the window's row of keys that has pause and quit. */
    private static final KeyHelp.Entry OWN_KEYS = new KeyHelp.Entry("I, V, ?", "your statistics, sound, help");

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
        Markup html = titled("Menu").open("div", "choices");
        Buttons.key(html, Input.Key.DAILY).close("Today's packs");
        Buttons.key(html, Input.Key.LESSON).close("Lessons");
        Buttons.key(html, Input.Key.HELP).close("How to hunt");
        Buttons.key(html, Input.Key.STATISTICS).close("Statistics");
        html.close().open("h3").close("A new game").open("div", "choices thirds");
        NewGames.byName()
                .keySet()
                .forEach(name ->
                        Buttons.action(html, "deal").with("data-text", name).close(name));
        html.close().open("h3").close("This game, " + view.match().id()).open("div", "choices thirds");
        Buttons.shareCave(html, view);
        Buttons.key(html, Input.Key.REPLAY).close("Replay");
        Buttons.key(html, Input.Key.REDO).flag("disabled", !view.mayRedo()).close("Redo");
        Buttons.action(html, "export").close("Save a file");
        Buttons.action(html, "choose").close("Open a file");
        Buttons.key(html, Input.Key.MUTE).close(view.standing().profile().isMuted() ? "Sound: off" : "Sound: on");
        return html.close().toString();
    }

    /** Says how to play, for a finger and for a mouse. The style sheet shows one of the two. */
    static void writeControls(GameViewState view, Markup html) {
        String how = view.visible().isPack()
                ? "{Press} a room to enter it, or {mark} to mark a wumpus. {Press} that mark twice to shoot."
                : "{Press} a room to walk there, or {mark} to mark it. {Press} Bow and then a room twice to shoot.";
        html.open("p", "touch").close(how.replace("{Press}", "Tap").replace("{mark}", "hold"));
        html.open("p", "mouse").close(how.replace("{Press}", "Click").replace("{mark}", "right-click"));
    }

    private static String help(GameViewState view) {
        Markup html = titled("How to hunt");
        Narrator.help(view).forEach(paragraph -> html.open("p").close(paragraph));
        writeControls(view, html);
        html.open("ul", "signs");
        for (Warning warning : List.of(Warning.SMELL, Warning.DRAUGHT, Warning.RUSTLE)) {
            if (CardText.mayHave(warning, view)) {
                writeSign(CavePicture.spriteOf(warning), CardText.nameOf(warning, view), html);
            }
        }
        writeSign("mark", "marked: wumpus", html);
        writeSign("safe", "marked: safe", html);
        html.close().open("div", "keys");
        writeTable(
                KeyHelp.of(view.rules()).stream()
                        .map(key -> key.name().endsWith("Q") ? OWN_KEYS : key)
                        .toList(),
                html);
        return html.close().toString();
    }

    private static void writeSign(String sprite, String name, Markup html) {
        html.open("li")
                .with("style", "background-image:url(art/" + sprite + ".svg)")
                .close(name);
    }

    private static String statistics(GameViewState view) {
        Markup html = titled("Your hunts");
        writeTable(ProgressText.statistics(view.standing()), html);
        html.open("p", "faint").close("Only first attempts count.").open("div", "choices");
        Buttons.key(html, Input.Key.DAILY).close("Today's packs");
        ProgressText.shareLine(view).ifPresent(line -> Buttons.shareDay(html, line));
        return html.close().toString();
    }

    private static Markup titled(String title) {
        Markup html = new Markup()
                .open("header")
                .open("h2")
                .with("id", "dialog-title")
                .close(title);
        return Buttons.action(html, "close").close("Close").close();
    }

    private static void writeTable(List<KeyHelp.Entry> rows, Markup html) {
        html.open("dl");
        rows.forEach(row -> html.open("dt").close(row.name()).open("dd").close(row.effect()));
        html.close();
    }
}
