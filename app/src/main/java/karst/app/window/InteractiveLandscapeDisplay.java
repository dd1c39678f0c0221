package karst.app.window;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import karst.app.game.Input;
import karst.app.game.Narrator;
import karst.app.game.Session;
import karst.view.Theme;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.State;

/** The frame: the cave between a row of buttons and the news. It reports inputs, and shows what it is given. */
@SuppressWarnings("serial") // Components are never serialised.
final class InteractiveLandscapeDisplay extends JFrame {
    private static final Map<Integer, Input> SPECIAL_KEYS = Map.of(
            KeyEvent.VK_UP, Input.Key.NORTH,
            KeyEvent.VK_RIGHT, Input.Key.EAST,
            KeyEvent.VK_DOWN, Input.Key.SOUTH,
            KeyEvent.VK_LEFT, Input.Key.WEST,
            KeyEvent.VK_KP_UP, Input.Key.NORTH,
            KeyEvent.VK_KP_RIGHT, Input.Key.EAST,
            KeyEvent.VK_KP_DOWN, Input.Key.SOUTH,
            KeyEvent.VK_KP_LEFT, Input.Key.WEST,
            KeyEvent.VK_ESCAPE, Input.Key.BACK,
            KeyEvent.VK_F1, Input.Key.HELP);

    private static final int SMALL_CAVE = 160;
    private static final char LAST_ASCII = 127;

    private final Consumer<Errand> errands;
    private final CaveCanvas canvas;
    private final NewsBar newsBar = new NewsBar(this::send);
    private final JLabel setting = Widgets.label(Font.PLAIN, 1, Theme.FAINT_TEXT);
    private final JButton pause = button("Resume", Input.Key.PAUSE, "P");
    private final JButton id;

    InteractiveLandscapeDisplay(Consumer<Errand> errands, Moment first) {
        super("Hunt the Wumpus");
        this.errands = errands;
        this.canvas = new CaveCanvas(first, this::send);
        GameMenu menu = new GameMenu(this, errands, () -> canvas.moment().session());
        this.id = Widgets.button("", "This game's ID. A click copies it.", menu::copyId);
        id.setPreferredSize(null);
        id.putClientProperty("JButton.buttonType", "borderless");
        JLabel title = Widgets.label(Font.BOLD, 1.25, Theme.TORCH);
        title.setText(getTitle());
        JPanel buttons = Widgets.row(
                id,
                button("New cave", Input.Key.NEW_CAVE, "N"),
                button("Replay", Input.Key.REPLAY, "R"),
                pause,
                button("Help", Input.Key.HELP, "?"),
                button("Quit", Input.Key.QUIT, "Q"));
        setJMenuBar(menu.bar());
        add(Widgets.bar(Widgets.column(title, setting), buttons, 8, 8), BorderLayout.NORTH);
        add(canvas, BorderLayout.CENTER);
        add(newsBar, BorderLayout.SOUTH);
        listen();
        show(first);
        open();
    }

    void show(Moment moment) {
        Session session = moment.session();
        canvas.show(moment);
        newsBar.show(moment);
        setting.setText(Narrator.setting(session.shown())
                + bearings(session.shown())
                + session.agent().map(name -> ", played by " + name).orElse(""));
        id.setText("ID " + session.match().id());
        pause.setText(session.mode() == Session.Mode.PAUSE ? "Resume" : "Pause");
        if (moment.isTold()) {
            canvas.getAccessibleContext()
                    .setAccessibleName(Narrator.surroundings(session.shown()) + " " + Narrator.headline(session) + " "
                            + String.join(" ", Cards.footnote(session)));
        }
    }

    /** In a cave that scrolls, nothing else tells where the hunter is. */
    private static String bearings(State state) {
        boolean scrolls = state.cave() instanceof GridCave && state.cave().places() > SMALL_CAVE;
        return scrolls ? ", in " + state.cave().nameOf(state.hunter().room()) : "";
    }

    private void send(Input input) {
        errands.accept(session -> input);
    }

    /** The keys belong to the whole window, and no button takes the focus, so a click never silences them. */
    private void listen() {
        SPECIAL_KEYS.forEach((code, input) -> bind(KeyStroke.getKeyStroke(code, 0), input));
        for (char letter = 0; letter <= LAST_ASCII; letter++) {
            KeyStroke typed = KeyStroke.getKeyStroke(letter);
            Input.typed(letter).ifPresent(input -> bind(typed, input));
        }
        int shortcut = getToolkit().getMenuShortcutKeyMaskEx();
        bind(KeyStroke.getKeyStroke(KeyEvent.VK_Z, shortcut), Input.Key.UNDO);
        bind(KeyStroke.getKeyStroke(KeyEvent.VK_Y, shortcut), Input.Key.REDO);
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                send(Input.Key.QUIT);
            }
        });
    }

    /** A letter that opens a menu or chooses from one is not meant for the game. */
    private void bind(KeyStroke key, Input input) {
        canvas.registerKeyboardAction(
                event -> {
                    if (MenuSelectionManager.defaultManager().getSelectedPath().length == 0) {
                        send(input);
                    }
                },
                key,
                JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    private void open() {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int em = setting.getFont().getSize();
        setIconImage(Sprites.WUMPUS.toImage(256));
        setMinimumSize(new Dimension(Math.min(screen.width, 60 * em), Math.min(screen.height, 40 * em)));
        setSize(Math.min(screen.width, 80 * em), Math.min(screen.height, 60 * em));
        setLocationRelativeTo(null);
        setVisible(true);
    }

    private JButton button(String text, Input input, String key) {
        return Widgets.button(text, "Key: " + key, () -> send(input));
    }
}
