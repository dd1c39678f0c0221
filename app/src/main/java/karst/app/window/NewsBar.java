package karst.app.window;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import karst.app.game.Input;
import karst.app.game.Legend;
import karst.app.game.Narrator;
import karst.app.game.Session;
import karst.view.Theme;
import karst.wumpus.Status;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;

/** The bar under the cave: the news and the score, and below them the keys and buttons that matter now. */
@SuppressWarnings("serial") // Components are never serialised.
final class NewsBar extends JPanel {
    private static final int MOST_KEYS = 4;

    private final JLabel news = Widgets.label(Font.BOLD, 1.25, Theme.TEXT);
    private final JLabel keys = Widgets.label(Font.PLAIN, 1, Theme.FAINT_TEXT);
    private final JLabel tally = Widgets.label(Font.BOLD, 1.25, Theme.TEXT);
    private final Consumer<Input> inputs;
    private final JButton grab = button("Grab", Input.Key.GRAB, "G");
    private final JButton climb = button("Climb", Input.Key.CLIMB, "C");
    private final JButton confirm = button("Go down", Input.Key.ENTER, "Enter");
    private final JButton undo = button("Undo", Input.Key.UNDO, "U");
    private final JButton redo = button("Redo", Input.Key.REDO, "Y");
    private final JButton hint = button("Hint", Input.Key.HINT, "H");
    private final JButton bow = button("Lower bow", Input.Key.BOW, "Space");

    NewsBar(Consumer<Input> inputs) {
        super(new BorderLayout());
        this.inputs = inputs;
        add(Widgets.bar(news, tally, 8, 2), BorderLayout.NORTH);
        add(Widgets.bar(keys, Widgets.row(confirm, grab, climb, undo, redo, hint, bow), 2, 8), BorderLayout.SOUTH);
    }

    private JButton button(String text, Input input, String key) {
        return Widgets.button(text, "Key: " + key, () -> inputs.accept(input));
    }

    void show(Moment moment) {
        Session session = moment.session();
        if (!moment.isTold()) {
            news.setText(
                    moment.ride().isPresent()
                            ? "Wings!"
                            : moment.arrow().isPresent() ? "The arrow flies..." : news.getText());
            return;
        }
        news.setText(Narrator.headline(session));
        news.setForeground(toneOf(moment));
        tally.setText(Narrator.tally(session));
        keys.setText(session.notice().isEmpty() ? keysFor(session) : session.notice());
        keys.setToolTipText(session.notice().isEmpty() ? null : " " + session.notice());
        keys.setForeground(session.notice().isEmpty() ? Theme.FAINT_TEXT : Theme.TORCH);
        showButtons(session);
    }

    private void showButtons(Session session) {
        boolean byHand = session.agent().isEmpty() && session.mode() == Session.Mode.PLAY;
        boolean playing = byHand && !session.isDecided();
        boolean turns = session.shown().rules().controls() == Rules.Controls.TURNS;
        boolean aimed = !session.hands().aim().isEmpty();
        confirm.setVisible(aimed || session.mode() == Session.Mode.CLEARED || session.mode() == Session.Mode.OFFER);
        confirm.setText(aimed ? "Shoot" : session.mode() == Session.Mode.OFFER ? "Go on" : "Go down");
        List.of(grab, climb).forEach(button -> button.setVisible(turns));
        List.of(grab, climb, hint, bow).forEach(button -> button.setEnabled(playing));
        // After a new cave, the notice is that Undo brings back the old one.
        undo.setEnabled(byHand && (session.mayUndo() || !session.notice().isEmpty()));
        redo.setEnabled(byHand && !session.journal().undone().isEmpty());
        bow.setText(session.armed() ? "Lower bow" : "Draw bow");
    }

    static Color toneOf(Moment moment) {
        State state = moment.state();
        if (state.isOver()) {
            return state.status() == Status.LOST ? Theme.DANGER : Theme.TORCH;
        }
        return moment.smells(state.hunter().room()) && state.wumpus().isAlive() ? Theme.DANGER : Theme.TEXT;
    }

    private static String keysFor(Session session) {
        return Legend.now(session).stream()
                .limit(MOST_KEYS)
                .map(line -> line.name() + ": " + line.effect())
                .collect(Collectors.joining("      "));
    }
}
