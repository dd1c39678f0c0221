package karst.wumpus.web.page;

import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.view.GameViewState;

/**
 * Writes buttons for {@code page.js}: each has its action in {@code data-action}, and what that is about in {@code
 * data-text}.
 */
final class Buttons {
    private Buttons() {}

    /** Begins a button, which the caller closes with its label. */
    static Markup action(Markup html, String action) {
        return html.open("button").with("data-action", action);
    }

    /** Begins one that does what a key does. */
    static Markup key(Markup html, Input.Key key) {
        return action(html, "key").with("data-text", key.name());
    }

    static void shareCave(Markup html, GameViewState view) {
        share(html, "Hunt the Wumpus in this cave", view.match().id());
    }

    /** Writes one that shares a day's results, with a link to the packs of whatever day it is read on. */
    static void shareDay(Markup html, String results) {
        share(html, results, "daily");
    }

    private static void share(Markup html, String text, String address) {
        action(html, "share")
                .with("data-text", text)
                .with("data-address", address)
                .close("Share");
    }
}
