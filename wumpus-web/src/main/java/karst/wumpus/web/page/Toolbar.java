package karst.wumpus.web.page;

import karst.wumpus.engine.Rules;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.ProgressText;

/**
 * Writes the buttons that matter now. Each has its action in {@code data-action}, and what that is about in {@code
 * data-text}.
 */
final class Toolbar {
    private Toolbar() {}

    static void write(Screen screen, Markup html) {
        html.open("nav", "aria-label", "Actions");
        if (screen.view().isDecided()) {
            writeEnd(screen.view(), html);
        } else {
            writePlay(screen, html);
        }
        html.close();
    }

    static void key(Markup html, String label, Input.Key key, boolean isEnabled) {
        html.leaf(
                "button",
                label,
                "data-action",
                "key",
                "data-text",
                key.name(),
                "disabled",
                isEnabled ? "" : "disabled");
    }

    /** A daily pack is shared by its result and a link to the day's packs, and any other cave by its own link. */
    static void share(Markup html, String label, GameViewState view, boolean isOfDay) {
        String line = ProgressText.shareLine(view).filter(any -> isOfDay).orElse("");
        html.leaf(
                "button",
                label,
                "data-action",
                "share",
                "data-text",
                line.isEmpty() ? "Hunt the Wumpus in this cave" : line,
                "data-address",
                line.isEmpty() ? view.match().id() : "daily");
    }

    private static void writePlay(Screen screen, Markup html) {
        GameViewState view = screen.view();
        key(html, "Undo", Input.Key.UNDO, view.mayUndo() || view.notice().startsWith("Undo"));
        if (view.hint()
                .filter(hint -> hint.isAnswer() && view.pending().isEmpty())
                .isPresent()) {
            key(html, "Follow", Input.Key.ENTER, true);
        } else {
            key(html, view.hint().isPresent() ? "More" : "Hint", Input.Key.HINT, true);
        }
        html.leaf("button", "Mark", "data-action", "marking", "aria-pressed", screen.isMarking());
        html.leaf(
                "button", "Bow", "data-action", "key", "data-text", Input.Key.BOW.name(), "aria-pressed", view.armed());
        if (view.controls() == Rules.Controls.DOORS) {
            key(html, "Explore", Input.Key.EXPLORE, true);
        } else if (view.controls() == Rules.Controls.NUMBERS) {
            key(html, "Shoot", Input.Key.ENTER, !view.pending().aim().isEmpty());
        } else if (view.controls() == Rules.Controls.TURNS) {
            key(html, "Grab", Input.Key.GRAB, true);
            key(html, "Climb", Input.Key.CLIMB, true);
        }
    }

    private static void writeEnd(GameViewState view, Markup html) {
        boolean isCleared = view.mode() == GameViewState.Mode.CLEARED;
        if (!isCleared) {
            key(html, view.mayUndo() ? "Undo" : "Replay", view.mayUndo() ? Input.Key.UNDO : Input.Key.REPLAY, true);
            share(html, "Share", view, view.daily().isPresent());
        }
        boolean goesOn = isCleared || view.leadsOn();
        html.leaf(
                "button",
                isCleared ? "Go down" : goesOn ? "Go on" : "New cave",
                "class",
                "primary",
                "data-action",
                "key",
                "data-text",
                (goesOn ? Input.Key.ENTER : Input.Key.NEW_CAVE).name());
    }
}
