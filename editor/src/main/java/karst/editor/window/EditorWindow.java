package karst.editor.window;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.Timer;
import karst.editor.document.HuntLauncher;
import karst.editor.document.MapDocument;
import karst.editor.document.OpenOptions;
import karst.editor.model.EditorModel;
import karst.editor.model.StatusText;
import karst.editor.paint.EditorIcon;
import org.jspecify.annotations.Nullable;

/**
 * The editor's frame. It shows an {@link EditorModel}, and gives its searches a slice of each frame; with none to run,
 * no timer ticks.
 */
@SuppressWarnings("serial") // Components are never serialised.
public final class EditorWindow extends JFrame {
    private static final int FRAME_MILLIS = 16;
    private static final double LONGEST_FRAME_SECONDS = 0.1;
    private static final Duration SLICE = Duration.ofMillis(8);

    /** The window can always be made this narrow, in pixels, however large the font. */
    private static final int NARROWEST = 640;

    /** Below this width the panels under the map are stacked. */
    private static final int STACKED_BELOW_EMS = 70;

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
    private boolean narrow;
    private @Nullable HelpDialog help;

    /** Makes the window, with a callback for when it has closed. */
    public EditorWindow(EditorModel model, OpenOptions openOptions, HuntLauncher hunts, Runnable onClosed) {
        this.model = model;
        this.canvas = new MapCanvas(model, this::showStatus, phrase -> status.warn(StatusText.sentence(phrase)));
        this.fileActions = new FileActions(this, model, canvas, status, openOptions, hunts);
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
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                fitPanels();
            }
        });
        setIconImages(EditorIcon.images());
        layOut();
        model.onChange(this::modelChanged);
        model.onDropped(phrase -> status.warn(StatusText.sentence(phrase)));
        modelChanged();
        validate();
        canvas.showFirstView();
        status.inform("Drag S or G, or draw a wall across the route. F1 lists the keys and mouse actions.");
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
        JPanel below = new JPanel(new BorderLayout());
        below.add(racePanel, BorderLayout.NORTH);
        below.add(reachPanel, BorderLayout.CENTER);
        below.add(status, BorderLayout.SOUTH);
        setJMenuBar(mapActions.menuBar());
        getJMenuBar().add(routeActions.menu());
        getJMenuBar().add(helpMenu());
        JPanel middle = new JPanel(new BorderLayout());
        middle.add(routeActions.bar(), BorderLayout.NORTH);
        middle.add(canvas, BorderLayout.CENTER);
        middle.add(rulesPanel, BorderLayout.WEST);
        add(mapActions.toolBar(), BorderLayout.NORTH);
        add(middle, BorderLayout.CENTER);
        add(below, BorderLayout.SOUTH);
        racePanel.setVisible(false);
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int em = status.getFont().getSize();
        int narrowest = Math.min(NARROWEST, 44 * em);
        setMinimumSize(new Dimension(Math.min(screen.width, narrowest), Math.min(screen.height, 36 * em)));
        setSize(Math.min(screen.width, 88 * em), Math.min(screen.height, 62 * em));
        setLocationRelativeTo(null);
        fitPanels();
        // Not pack(): X11 may report the packed size late, and the window would then open at that.
        addNotify();
    }

    private void fitPanels() {
        if (narrow != (getWidth() < STACKED_BELOW_EMS * status.getFont().getSize())) {
            narrow = !narrow;
            status.setNarrow(narrow);
            racePanel.setNarrow(narrow);
        }
    }

    private JMenu helpMenu() {
        JMenu menu = EditorWidgets.menu("Help");
        menu.add(EditorWidgets.action(
                HelpDialog.TITLE,
                EditorWidgets.key(KeyEvent.VK_F1),
                "List what each key and mouse button does",
                this::showHelp));
        return menu;
    }

    private void showHelp() {
        if (help == null) {
            help = new HelpDialog(this, mapActions.otherKeys());
        }
        help.setVisible(true);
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
