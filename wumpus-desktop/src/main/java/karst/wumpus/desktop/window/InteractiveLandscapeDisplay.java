package karst.wumpus.desktop.window;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import karst.view.Theme;
import karst.wumpus.cave.GridCave;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.desktop.paint.GameSprites;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;
import karst.wumpus.ui.wording.CardText;
import karst.wumpus.ui.wording.Narrator;
import karst.wumpus.ui.wording.ProgressText;

/**
 * The game's {@link JFrame}: the cave between a row of buttons and the message bar. It reports inputs, and shows the
 * frames that it is given.
 */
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

    /** What the title and the setting keep of the width. */
    private static final int TITLE_EMS = 20;

    private static final int SMALL_CAVE = 160;
    private static final char LAST_ASCII = 127;

    private final Consumer<WindowTask> tasks;
    private final CaveCanvas canvas;
    private final MessageBar messageBar = new MessageBar(this::send, this::share);
    private final JLabel setting = BarWidgets.label(Font.PLAIN, 1, Theme.FAINT_TEXT);
    private final JButton pause = button("Resume", Input.Key.PAUSE, "P");
    private final JButton id;
    private final GameMenu menu;

    InteractiveLandscapeDisplay(Consumer<WindowTask> tasks, AnimationFrame first) {
        super("Hunt the Wumpus");
        this.tasks = tasks;
        this.canvas = new CaveCanvas(first, this::send);
        this.menu = new GameMenu(this, tasks, () -> canvas.shownFrame().view());
        this.id = BarWidgets.button("", "This game's ID. A click copies it.", menu::copyId);
        id.setPreferredSize(null);
        id.putClientProperty("JButton.buttonType", "borderless");
        JLabel title = BarWidgets.label(Font.BOLD, 1.25, Theme.TORCH);
        title.setText(getTitle());
        JButton lessons = button("Lessons", Input.Key.LESSON, "L");
        JButton replay = button("Replay", Input.Key.REPLAY, "R");
        JButton quit = button("Quit", Input.Key.QUIT, "Q");
        JButton fresh = button("New cave", Input.Key.NEW_CAVE, "N");
        JPanel buttons = BarWidgets.row(
                id,
                button("Daily", Input.Key.DAILY, "T"),
                lessons,
                fresh,
                replay,
                pause,
                button("Help", Input.Key.HELP, "?"),
                quit);
        // The menus have all that a narrow window leaves out.
        BarWidgets.onResize(
                this,
                () -> BarWidgets.fit(
                        buttons,
                        getWidth() - TITLE_EMS * setting.getFont().getSize(),
                        List.of(quit, pause, id, replay, lessons, fresh)));
        setJMenuBar(menu.bar());
        add(BarWidgets.bar(BarWidgets.column(title, setting), buttons, 8, 8), BorderLayout.NORTH);
        add(canvas, BorderLayout.CENTER);
        add(messageBar, BorderLayout.SOUTH);
        listen();
        show(first);
        open();
    }

    void show(AnimationFrame frame) {
        GameViewState view = frame.view();
        canvas.show(frame);
        messageBar.show(frame);
        setting.setText(Narrator.setting(view)
                + bearings(view.visible())
                + view.agent().map(name -> ", played by " + name).orElse(""));
        id.setText("ID " + view.match().id());
        pause.setText(view.mode() == GameViewState.Mode.PAUSE ? "Resume" : "Pause");
        if (frame.mayNarrate()) {
            canvas.getAccessibleContext()
                    .setAccessibleName(Narrator.surroundings(view) + " " + Narrator.headline(view) + " " + view.notice()
                            + " " + (view.isWon() ? ProgressText.result(view) + " " : "")
                            + String.join(" ", CardText.footnote(view)));
        }
    }

    /** In a cave that scrolls, nothing else tells where the hunter is. */
    private static String bearings(VisibleCave visible) {
        boolean scrolls = visible.cave() instanceof GridCave && visible.cave().places() > SMALL_CAVE;
        return scrolls ? ", in " + visible.cave().nameOf(visible.here()) : "";
    }

    private void share() {
        menu.copyShareLine();
    }

    private void send(Input input) {
        tasks.accept(view -> input);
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
        setIconImage(GameSprites.WUMPUS.toImage(256));
        setMinimumSize(new Dimension(Math.min(screen.width, 33 * em), Math.min(screen.height, 34 * em)));
        setSize(Math.min(screen.width, 80 * em), Math.min(screen.height, 60 * em));
        setLocationRelativeTo(null);
        setVisible(true);
    }

    private JButton button(String text, Input input, String key) {
        return BarWidgets.button(text, "Key: " + key, () -> send(input));
    }
}
