package karst.wumpus.desktop.window;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import karst.view.Theme;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;
import karst.wumpus.ui.wording.KeyHelp;
import karst.wumpus.ui.wording.Narrator;
import karst.wumpus.ui.wording.ProgressText;

/** The bar under the cave: the news and the score, and below them the keys and buttons that matter now. */
@SuppressWarnings("serial") // Components are never serialised.
final class MessageBar extends JPanel {
    private static final int MOST_KEYS = 4;
    private static final int MARGIN = 16;

    private final JLabel news = BarWidgets.label(Font.BOLD, 1.25, Theme.TEXT);
    private final JLabel keys = BarWidgets.label(Font.PLAIN, 1, Theme.FAINT_TEXT);
    private final JLabel scoreLine = BarWidgets.label(Font.BOLD, 1.25, Theme.TEXT);
    private final Consumer<Input> inputs;
    private final JPanel buttons;
    private final JButton grab = button("Grab", Input.Key.GRAB, "G");
    private final JButton climb = button("Climb", Input.Key.CLIMB, "C");
    private final JButton confirm = button("Go down", Input.Key.ENTER, "Enter");
    private final JButton explore = button("Explore", Input.Key.EXPLORE, "E");
    private final JButton share;
    private final JButton undo = button("Undo", Input.Key.UNDO, "U");
    private final JButton redo = button("Redo", Input.Key.REDO, "Y");
    private final JButton hint = button("Hint", Input.Key.HINT, "H");
    private final JButton bow = button("Lower bow", Input.Key.BOW, "Space");

    MessageBar(Consumer<Input> inputs, Runnable sharing) {
        super(new BorderLayout());
        this.inputs = inputs;
        this.share = BarWidgets.button("Share", "Copies a line about the day's packs, which spoils nothing.", sharing);
        this.buttons = BarWidgets.row(share, confirm, grab, climb, explore, undo, redo, hint, bow);
        add(BarWidgets.bar(news, scoreLine, 8, 2), BorderLayout.NORTH);
        add(BarWidgets.bar(keys, buttons, 2, 8), BorderLayout.SOUTH);
        BarWidgets.onResize(this, this::fitButtons);
    }

    private void fitButtons() {
        BarWidgets.fit(buttons, getWidth() - 2 * MARGIN, List.of(redo, undo));
    }

    private JButton button(String text, Input input, String key) {
        return BarWidgets.button(text, "Key: " + key, () -> inputs.accept(input));
    }

    void show(AnimationFrame frame) {
        GameViewState view = frame.view();
        if (!frame.mayNarrate()) {
            news.setText(
                    frame.ride().isPresent()
                            ? "Wings!"
                            : frame.arrow().isPresent() ? "The arrow flies..." : news.getText());
            return;
        }
        news.setText(Narrator.headline(view));
        news.setForeground(toneOf(frame));
        scoreLine.setText(Narrator.scoreLine(view));
        // While the cave is in sight, its card has the notice.
        boolean tells = !view.notice().isEmpty() && view.mode() != GameViewState.Mode.PLAY;
        keys.setText(tells ? view.notice() : keysFor(view));
        keys.setForeground(tells ? Theme.TORCH : Theme.FAINT_TEXT);
        showButtons(view);
        showConfirm(view);
        fitButtons();
    }

    private void showButtons(GameViewState view) {
        boolean byHand = view.agent().isEmpty() && view.mode() == GameViewState.Mode.PLAY;
        boolean playing = byHand && !view.isDecided();
        boolean turns = view.controls() == Rules.Controls.TURNS;
        List.of(grab, climb).forEach(button -> button.setVisible(turns && !view.isDecided()));
        List.of(hint, bow).forEach(button -> button.setVisible(!view.isDecided()));
        explore.setVisible(view.controls() == Rules.Controls.DOORS && !view.isDecided());
        List.of(grab, climb, explore, hint, bow).forEach(button -> button.setEnabled(playing));
        // After a new cave, the notice is that Undo brings back the old one.
        undo.setEnabled(byHand && (view.mayUndo() || !view.notice().isEmpty()));
        redo.setEnabled(byHand && view.mayRedo());
        bow.setText(view.armed() ? "Lower bow" : "Draw bow");
    }

    private void showConfirm(GameViewState view) {
        boolean aimed = !view.pending().aim().isEmpty();
        boolean isCleared = view.mode() == GameViewState.Mode.CLEARED;
        confirm.setVisible(aimed || isCleared || view.mode() == GameViewState.Mode.OFFER || view.leadsOn());
        confirm.setText(aimed ? "Shoot" : isCleared ? "Go down" : "Go on");
        boolean isDue = view.mode() == GameViewState.Mode.STATISTICS
                || (view.isDecided() && view.daily().isPresent());
        share.setVisible(isDue && ProgressText.shareLine(view).isPresent());
    }

    static Color toneOf(AnimationFrame frame) {
        VisibleCave visible = frame.visible();
        if (frame.view().isOver()) {
            return frame.view().isLost() ? Theme.DANGER : Theme.TORCH;
        }
        return visible.smells(visible.here()) && visible.isWumpusAlive() ? Theme.DANGER : Theme.TEXT;
    }

    private static String keysFor(GameViewState view) {
        return KeyHelp.now(view).stream()
                .limit(MOST_KEYS)
                .map(line -> line.name() + ": " + line.effect())
                .collect(Collectors.joining("      "));
    }
}
