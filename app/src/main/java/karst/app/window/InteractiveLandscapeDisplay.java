package karst.app.window;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import karst.app.game.Input;
import karst.app.game.Narrator;
import karst.app.game.Session;
import karst.view.Sprite;
import karst.view.Theme;
import karst.wumpus.Game;
import karst.wumpus.Status;

/** The frame: the cave between a row of buttons and a line of news. It reports inputs, and shows what it is given. */
@SuppressWarnings("serial") // Components are never serialised.
final class InteractiveLandscapeDisplay extends JFrame {
    private static final Map<Integer, Input> SPECIAL_KEYS = Map.of(
            KeyEvent.VK_UP, Input.NORTH,
            KeyEvent.VK_RIGHT, Input.EAST,
            KeyEvent.VK_DOWN, Input.SOUTH,
            KeyEvent.VK_LEFT, Input.WEST,
            KeyEvent.VK_KP_UP, Input.NORTH,
            KeyEvent.VK_KP_RIGHT, Input.EAST,
            KeyEvent.VK_KP_DOWN, Input.SOUTH,
            KeyEvent.VK_KP_LEFT, Input.WEST,
            KeyEvent.VK_ESCAPE, Input.BACK,
            KeyEvent.VK_F1, Input.HELP);

    private final Consumer<Input> inputs;
    private final CaveCanvas canvas;
    private final JLabel cave = label(Font.PLAIN, 1, Theme.FAINT_TEXT);
    private final JLabel news = label(Font.BOLD, 1.25, Theme.TEXT);
    private final JLabel hint = label(Font.PLAIN, 1, Theme.FAINT_TEXT);
    private final JLabel score = label(Font.BOLD, 1.25, Theme.TEXT);
    private final JButton pause;
    private final JButton bow;

    InteractiveLandscapeDisplay(Consumer<Input> inputs, Moment first) {
        super("Hunt the Wumpus");
        this.inputs = inputs;
        this.canvas = new CaveCanvas(first, inputs);
        this.pause = button("Resume", Input.PAUSE, "P");
        this.bow = button("Lower bow", Input.BOW, "Space");
        JLabel title = label(Font.BOLD, 1.25, Theme.TORCH);
        title.setText(getTitle());
        JPanel buttons = row(
                button("New cave", Input.NEW_CAVE, "N"),
                button("Replay", Input.REPLAY, "R"),
                pause,
                button("Help", Input.HELP, "H"),
                button("Quit", Input.QUIT, "Q"));
        add(bar(title, cave, buttons), BorderLayout.NORTH);
        add(canvas, BorderLayout.CENTER);
        add(bar(news, hint, row(score, bow)), BorderLayout.SOUTH);
        listen();
        show(first);
        open();
    }

    void show(Moment moment) {
        Session session = moment.session();
        Game game = session.game();
        canvas.show(moment);
        cave.setText(session.deal().size() + " rooms, seed " + session.deal().seed());
        pause.setText(session.mode() == Session.Mode.PAUSE ? "Resume" : "Pause");
        bow.setText(session.armed() ? "Lower bow" : "Draw bow");
        bow.setEnabled(!session.isDecided());
        if (session.isDecided() && !moment.hasEnded()) {
            news.setText(game.hunter().arrows() == 0 ? "The arrow flies..." : news.getText());
            return;
        }
        news.setText(Narrator.headline(session));
        news.setForeground(toneOf(game));
        hint.setText(hintFor(session));
        score.setText("Score " + game.score() + "  ");
        canvas.getAccessibleContext().setAccessibleName(Narrator.surroundings(game) + " " + news.getText());
    }

    private static Color toneOf(Game game) {
        if (game.status() == Status.WON) {
            return Theme.TORCH;
        }
        return game.status() == Status.LOST || game.smells(game.hunter().room()) ? Theme.DANGER : Theme.TEXT;
    }

    private static String hintFor(Session session) {
        if (session.isDecided()) {
            return "Press N for a new cave, or R to replay this one.";
        }
        return session.armed()
                ? "An arrow key, W A S D or a click shoots. Space lowers the bow."
                : "Arrow keys, W A S D or a click walk. Space draws the bow. H explains the hunt.";
    }

    /** The keys belong to the whole window, and no button takes the focus, so a click never silences them. */
    private void listen() {
        SPECIAL_KEYS.forEach((code, input) -> bind(KeyStroke.getKeyStroke(code, 0), input));
        for (Input input : Input.values()) {
            input.letters().forEach(letter -> bind(KeyStroke.getKeyStroke(letter.charValue()), input));
        }
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                inputs.accept(Input.QUIT);
            }
        });
    }

    private void bind(KeyStroke key, Input input) {
        canvas.registerKeyboardAction(event -> inputs.accept(input), key, JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    private void open() {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int em = hint.getFont().getSize();
        setIconImage(Sprite.load(getClass(), "wumpus.svg").toImage(256));
        setMinimumSize(new Dimension(Math.min(screen.width, 54 * em), Math.min(screen.height, 34 * em)));
        setSize(Math.min(screen.width, 80 * em), Math.min(screen.height, 58 * em));
        setLocationRelativeTo(null);
        setVisible(true);
    }

    /** Makes a button that keeps the width of its first text. */
    private JButton button(String text, Input input, String key) {
        JButton button = new JButton(text);
        button.setPreferredSize(button.getPreferredSize());
        button.setFocusable(false);
        button.setToolTipText("Key: " + key);
        button.addActionListener(event -> inputs.accept(input));
        return button;
    }

    private static JLabel label(int style, double size, Color color) {
        JLabel label = new JLabel(" ");
        label.setFont(Theme.font(style, size));
        label.setForeground(color);
        return label;
    }

    private static JPanel row(Component... components) {
        JPanel row = new JPanel(new GridBagLayout());
        GridBagConstraints spaced = new GridBagConstraints();
        spaced.insets.left = 6;
        for (Component component : components) {
            row.add(component, spaced);
        }
        return row;
    }

    private static JPanel bar(JLabel upper, JLabel lower, JPanel right) {
        JPanel left = new JPanel(new GridLayout(2, 1));
        left.add(upper);
        left.add(lower);
        JPanel bar = new JPanel(new BorderLayout());
        bar.setBorder(BorderFactory.createEmptyBorder(8, 16, 8, 16));
        bar.add(left, BorderLayout.CENTER);
        bar.add(right, BorderLayout.EAST);
        return bar;
    }
}
