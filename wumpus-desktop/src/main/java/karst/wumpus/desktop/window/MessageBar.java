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

/** The bar under the cave: the news and the score, and below them the keys and buttons that matter now. */
@SuppressWarnings("serial") // Components are never serialised.
final class MessageBar extends JPanel {
    private static final int MOST_KEYS = 4;

    private final JLabel news = BarWidgets.label(Font.BOLD, 1.25, Theme.TEXT);
    private final JLabel keys = BarWidgets.label(Font.PLAIN, 1, Theme.FAINT_TEXT);
    private final JLabel scoreLine = BarWidgets.label(Font.BOLD, 1.25, Theme.TEXT);
    private final Consumer<Input> inputs;
    private final JButton grab = button("Grab", Input.Key.GRAB, "G");
    private final JButton climb = button("Climb", Input.Key.CLIMB, "C");
    private final JButton confirm = button("Go down", Input.Key.ENTER, "Enter");
    private final JButton undo = button("Undo", Input.Key.UNDO, "U");
    private final JButton redo = button("Redo", Input.Key.REDO, "Y");
    private final JButton hint = button("Hint", Input.Key.HINT, "H");
    private final JButton bow = button("Lower bow", Input.Key.BOW, "Space");

    MessageBar(Consumer<Input> inputs) {
        super(new BorderLayout());
        this.inputs = inputs;
        add(BarWidgets.bar(news, scoreLine, 8, 2), BorderLayout.NORTH);
        add(
                BarWidgets.bar(keys, BarWidgets.row(confirm, grab, climb, undo, redo, hint, bow), 2, 8),
                BorderLayout.SOUTH);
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
        keys.setText(view.notice().isEmpty() ? keysFor(view) : view.notice());
        keys.setToolTipText(view.notice().isEmpty() ? null : " " + view.notice());
        keys.setForeground(view.notice().isEmpty() ? Theme.FAINT_TEXT : Theme.TORCH);
        showButtons(view);
    }

    private void showButtons(GameViewState view) {
        boolean byHand = view.agent().isEmpty() && view.mode() == GameViewState.Mode.PLAY;
        boolean playing = byHand && !view.isDecided();
        boolean turns = view.controls() == Rules.Controls.TURNS;
        boolean aimed = !view.pending().aim().isEmpty();
        confirm.setVisible(
                aimed || view.mode() == GameViewState.Mode.CLEARED || view.mode() == GameViewState.Mode.OFFER);
        confirm.setText(aimed ? "Shoot" : view.mode() == GameViewState.Mode.OFFER ? "Go on" : "Go down");
        List.of(grab, climb).forEach(button -> button.setVisible(turns));
        List.of(grab, climb, hint, bow).forEach(button -> button.setEnabled(playing));
        // After a new cave, the notice is that Undo brings back the old one.
        undo.setEnabled(byHand && (view.mayUndo() || !view.notice().isEmpty()));
        redo.setEnabled(byHand && view.mayRedo());
        bow.setText(view.armed() ? "Lower bow" : "Draw bow");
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
