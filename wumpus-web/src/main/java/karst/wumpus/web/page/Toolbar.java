package karst.wumpus.web.page;

import karst.wumpus.engine.Hint;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.ProgressText;

/** Writes the buttons that matter now. */
final class Toolbar {
    private Toolbar() {}

    static void write(Screen screen, Markup html) {
        html.open("nav").with("aria-label", "Actions");
        if (screen.view().isDecided()) {
            writeEnd(screen.view(), html);
        } else {
            writePlay(screen, html);
        }
        html.close();
    }

    private static void writePlay(Screen screen, Markup html) {
        GameViewState view = screen.view();
        Buttons.key(html, Input.Key.UNDO).close("Undo");
        if (view.hint().filter(Hint::isAnswer).isPresent() && view.pending().isEmpty()) {
            Buttons.key(html, Input.Key.ENTER).close("Follow");
        } else {
            Buttons.key(html, Input.Key.HINT).close(view.hint().isPresent() ? "More" : "Hint");
        }
        Buttons.action(html, "marking").with("aria-pressed", screen.isMarking()).close("Mark");
        Buttons.key(html, Input.Key.BOW).with("aria-pressed", view.armed()).close("Bow");
        if (view.controls() == Rules.Controls.DOORS) {
            Buttons.key(html, Input.Key.EXPLORE).close("Explore");
        } else if (view.controls() == Rules.Controls.NUMBERS) {
            Buttons.key(html, Input.Key.ENTER)
                    .flag("disabled", view.pending().aim().isEmpty())
                    .close("Shoot");
        } else if (view.controls() == Rules.Controls.TURNS) {
            Buttons.key(html, Input.Key.GRAB).close("Grab");
            Buttons.key(html, Input.Key.CLIMB).close("Climb");
        }
    }

    private static void writeEnd(GameViewState view, Markup html) {
        boolean isCleared = view.mode() == GameViewState.Mode.CLEARED;
        if (!isCleared) {
            Buttons.key(html, view.mayUndo() ? Input.Key.UNDO : Input.Key.REPLAY)
                    .close(view.mayUndo() ? "Undo" : "Replay");
            view.daily()
                    .flatMap(any -> ProgressText.shareLine(view))
                    .ifPresentOrElse(line -> Buttons.shareDay(html, line), () -> Buttons.shareCave(html, view));
        }
        boolean goesOn = isCleared || view.leadsOn();
        Buttons.key(html, goesOn ? Input.Key.ENTER : Input.Key.NEW_CAVE)
                .with("class", "primary")
                .close(isCleared ? "Go down" : goesOn ? "Go on" : "New cave");
    }
}
