package karst.editor.window;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.Timer;
import karst.editor.document.MapDocument;
import karst.editor.document.OpenOptions;
import karst.editor.model.EditorModel;
import karst.editor.model.StatusText;

/**
 * The editor's frame. It shows an {@link EditorModel}, and gives its searches a slice of each frame; with none to run,
 * no timer ticks.
 */
@SuppressWarnings("serial") // Components are never serialised.
public final class EditorWindow extends JFrame {
    private static final int FRAME_MILLIS = 16;
    private static final double LONGEST_FRAME_SECONDS = 0.1;
    private static final Duration SLICE = Duration.ofMillis(8);

    private final EditorModel model;
    private final StatusBar status = new StatusBar();
    private final MapCanvas canvas;
    private final FileActions fileActions;
    private final MapActions mapActions;
    private final RouteActions routeActions;
    private final RacePanel racePanel;
    private final RulesPanel rulesPanel;
    private final ReachPanel reachPanel;
    private final Timer frames = new Timer(FRAME_MILLIS, event -> playFrame());
    private long lastFrame = System.nanoTime();

    /** Makes the window, with a callback for when it has closed. */
    public EditorWindow(EditorModel model, OpenOptions openOptions, Runnable onClosed) {
        this.model = model;
        this.canvas = new MapCanvas(model, this::showStatus, phrase -> status.warn(StatusText.sentence(phrase)));
        this.fileActions = new FileActions(this, model, canvas, status, openOptions);
        this.mapActions = new MapActions(model, canvas, fileActions, status);
        this.rulesPanel = new RulesPanel(model, canvas.toolController());
        this.reachPanel = new ReachPanel(model);
        this.routeActions = new RouteActions(model, canvas, status, rulesPanel);
        this.racePanel = new RacePanel(model, canvas, routeActions);
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                fileActions.quit();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                frames.stop();
                onClosed.run();
            }
        });
        layOut();
        model.onChange(this::modelChanged);
        model.onDropped(phrase -> status.warn(StatusText.sentence(phrase)));
        modelChanged();
        validate();
        canvas.showFirstView();
        status.inform("Drag S or G, or draw a wall across the route. The wheel zooms, and Shift+drag pans.");
    }

    /** Opens a file as the File menu does, with questions if it can be read in more than one way. */
    public void open(Path file) {
        fileActions.open(file);
    }

    /** Updates the window from the model. */
    void refresh() {
        MapDocument document = model.document();
        setTitle((document.hasUnsavedWork() ? "*" : "") + document.name() + " - Karst");
        status.showInterpretation(document);
        mapActions.refresh();
        routeActions.refresh();
        racePanel.show(model);
        rulesPanel.refresh();
        reachPanel.refresh();
        canvas.refresh();
        if (model.hasWork()) {
            frames.start();
        } else {
            frames.stop();
        }
    }

    private void layOut() {
        JPanel toolBar = new JPanel(new BorderLayout());
        toolBar.add(mapActions.toolBar(), BorderLayout.NORTH);
        toolBar.add(routeActions.bar(), BorderLayout.SOUTH);
        JPanel below = new JPanel(new BorderLayout());
        below.add(racePanel, BorderLayout.NORTH);
        below.add(reachPanel, BorderLayout.CENTER);
        below.add(status, BorderLayout.SOUTH);
        setJMenuBar(mapActions.menuBar());
        getJMenuBar().add(routeActions.menu());
        add(toolBar, BorderLayout.NORTH);
        add(canvas, BorderLayout.CENTER);
        add(rulesPanel, BorderLayout.WEST);
        add(below, BorderLayout.SOUTH);
        racePanel.setVisible(false);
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
    private void modelChanged() {
        model.advanceSearch(slice());
        refresh();
    }

    private void playFrame() {
        long now = System.nanoTime();
        double seconds = Math.min(LONGEST_FRAME_SECONDS, (now - lastFrame) / 1e9);
        lastFrame = now;
        model.advanceSearch(slice());
        model.advanceRace(seconds, slice());
        model.advanceCrowd(seconds);
        refresh();
    }

    private void showStatus() {
        status.show(model, canvas);
    }

    private static BooleanSupplier slice() {
        long end = System.nanoTime() + SLICE.toNanos();
        return () -> System.nanoTime() - end < 0;
    }
}
