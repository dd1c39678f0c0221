package karst.app.edit;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.Timer;
import karst.app.cli.MapOptions;

/** The frame. It shows an {@link Editor}, and lends it time for its searches; with none to run, no timer ticks. */
@SuppressWarnings("serial") // Components are never serialised.
final class EditorWindow extends JFrame {
    private static final int FRAME_MILLIS = 16;
    private static final double LONGEST_FRAME_SECONDS = 0.1;
    private static final Duration SLICE = Duration.ofMillis(8);

    private final Editor editor;
    private final StatusBar status = new StatusBar();
    private final MapCanvas canvas;
    private final Controls controls;
    private final RouteControls routeControls;
    private final Scoreboard scoreboard;
    private final Timer frames = new Timer(FRAME_MILLIS, event -> playFrame());
    private long lastFrame = System.nanoTime();

    /** Makes the window, which says so when it has closed. */
    EditorWindow(Editor editor, MapOptions reader, Runnable closed) {
        this.editor = editor;
        this.canvas = new MapCanvas(editor, this::showStatus, phrase -> status.warn(Figures.sentence(phrase)));
        Filing filing = new Filing(this, editor, canvas, status, reader);
        this.controls = new Controls(editor, canvas, filing, status);
        this.routeControls = new RouteControls(editor, canvas, status);
        this.scoreboard = new Scoreboard(editor, canvas, routeControls);
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                filing.quit();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                frames.stop();
                closed.run();
            }
        });
        layOut();
        editor.onChange(this::hearOfChange);
        hearOfChange();
        canvas.greet();
        status.tell("Drag S or G, or draw a wall across the route. The wheel zooms, and Shift+drag pans.");
    }

    /** Shows how things stand. */
    void refresh() {
        Draft draft = editor.draft();
        setTitle((draft.hasUnsavedWork() ? "*" : "") + draft.name() + " - Karst");
        controls.refresh();
        routeControls.refresh();
        scoreboard.show(editor);
        canvas.repaint();
        if (editor.hasWork()) {
            frames.start();
        } else {
            frames.stop();
        }
    }

    private void layOut() {
        JPanel toolBar = new JPanel(new BorderLayout());
        toolBar.add(controls.toolBar(), BorderLayout.NORTH);
        toolBar.add(routeControls.bar(), BorderLayout.SOUTH);
        JPanel below = new JPanel(new BorderLayout());
        below.add(scoreboard, BorderLayout.NORTH);
        below.add(status, BorderLayout.SOUTH);
        setJMenuBar(controls.menuBar());
        getJMenuBar().add(routeControls.menu());
        add(toolBar, BorderLayout.NORTH);
        add(canvas, BorderLayout.CENTER);
        add(below, BorderLayout.SOUTH);
        scoreboard.setVisible(false);
        pack();
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int em = status.getFont().getSize();
        int narrowest = toolBar.getPreferredSize().width + 2 * em;
        setMinimumSize(new Dimension(Math.min(screen.width, narrowest), Math.min(screen.height, 36 * em)));
        setSize(Math.min(screen.width, Math.max(narrowest, 88 * em)), Math.min(screen.height, 62 * em));
        validate();
        setLocationRelativeTo(null);
    }

    /** The first slice comes before the next painting, so a route that is quick to find never flickers. */
    private void hearOfChange() {
        editor.seekRoute(slice());
        refresh();
    }

    private void playFrame() {
        long now = System.nanoTime();
        double seconds = Math.min(LONGEST_FRAME_SECONDS, (now - lastFrame) / 1e9);
        lastFrame = now;
        editor.seekRoute(slice());
        editor.playRace(seconds, slice());
        refresh();
    }

    private void showStatus() {
        status.show(editor, canvas);
    }

    private static BooleanSupplier slice() {
        long end = System.nanoTime() + SLICE.toNanos();
        return () -> System.nanoTime() - end < 0;
    }
}
