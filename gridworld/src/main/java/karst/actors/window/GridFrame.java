package karst.actors.window;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import karst.actors.scene.GridFraming;
import karst.actors.scene.GridPalette;
import karst.actors.stepping.ErrorNotice;
import karst.view.Theme;
import org.jspecify.annotations.Nullable;

/** The window's frame: its Swing components and their layout. It knows nothing of the world. */
@SuppressWarnings("serial") // Components are never serialised.
final class GridFrame extends JFrame {
    static final int FIRST_DELAY = 505;

    private static final int LONGEST_DELAY = 1_000;
    private static final double ROOM_FOR_A_RIM = 1.03;
    private static final Dimension SMALLEST_CANVAS = new Dimension(395, 247);
    private static final int GAP = 6;
    private static final int LONGEST_NOTICE = 400;
    private static final Color ERROR = new Color(0xB3261E);
    private static final Color RESULT = new Color(0x1F5C45);
    private static final Color WAITING = new Color(0x4A4660);

    /** What the user can ask for. Without a way to reset, there is no button for it. */
    record Actions(
            Runnable step,
            Runnable run,
            Runnable stop,
            IntConsumer delay,
            Runnable fit,
            Runnable savePicture,
            @Nullable Runnable reset,
            Runnable close) {}

    private final GridCanvas canvas;
    private final JPanel middle = new JPanel(new BorderLayout());
    private final CompileErrorPane compileErrors = new CompileErrorPane(middle);
    private final JTextArea message = textArea();
    private final JTextArea notice = textArea();

    /** A notice takes the message's place for a while, so that the grid stays where it is. */
    private final JScrollPane top = new JScrollPane(message);

    private final JLabel steps = new JLabel();
    private final JMenu grids = new JMenu("Set grid");
    private final JMenu view = new JMenu("View");
    private final JButton step;
    private final JButton run;
    private final JButton stop;
    private final JSlider delay = new JSlider(0, LONGEST_DELAY, FIRST_DELAY);
    private boolean programMovesSlider;
    private boolean isRetired;

    /** Whether the notice is about a reset, which matters more than what the old world does meanwhile. */
    private boolean isResetting;

    /** How much less high the canvas opens, so that the window still fits the screen with the plot below it. */
    private int heightForPlot;

    GridFrame(String title, GridCanvas canvas, Actions actions) {
        super(title);
        this.canvas = canvas;
        this.step = button("Step", actions.step());
        this.run = button("Run", actions.run());
        this.stop = button("Stop", actions.stop());
        canvas.setPalette(Theme.isDark() ? GridPalette.DARK : GridPalette.LIGHT);
        message.setOpaque(false);
        notice.setForeground(Color.WHITE);
        notice.setToolTipText("Click to dismiss");
        notice.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                clearNotice();
            }
        });
        top.setBorder(BorderFactory.createEmptyBorder());
        add(top, BorderLayout.NORTH);
        middle.add(canvas, BorderLayout.CENTER);
        add(compileErrors, BorderLayout.CENTER);
        add(toolbar(actions), BorderLayout.SOUTH);
        setJMenuBar(menus(actions));
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        showProgress(0, false);
    }

    /** Opens at a size that suits these cells, where another window was if there was one. */
    void open(Rectangle2D cells, Optional<Integer> cellSize, Optional<Rectangle> place) {
        double cell = cellSize.map(Double::valueOf).orElse(GridFraming.USUAL_CELL * ROOM_FOR_A_RIM);
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        canvas.setPreferredSize(new Dimension(
                (int) Math.min(0.8 * screen.width, Math.max(SMALLEST_CANVAS.width, cells.getWidth() * cell)),
                (int) Math.min(
                        0.72 * screen.height - heightForPlot,
                        Math.max(SMALLEST_CANVAS.height, cells.getHeight() * cell))));
        // Packing makes the native window, whose first place may be reported after a later move.
        place.ifPresent(this::setBounds);
        pack();
        place.ifPresentOrElse(this::setBounds, () -> setLocationRelativeTo(null));
        setVisible(true);
        canvas.requestFocusInWindow();
    }

    /** Puts the plot below the grid, with a line in the View menu that shows and hides it. */
    void addPlot(JComponent plot, boolean shown, Consumer<Boolean> onToggle) {
        middle.add(plot, BorderLayout.SOUTH);
        plot.setVisible(shown);
        heightForPlot = shown ? plot.getPreferredSize().height * 2 / 3 : 0;
        JCheckBoxMenuItem item = new JCheckBoxMenuItem("Plot", shown);
        item.addActionListener(event -> {
            plot.setVisible(item.isSelected());
            onToggle.accept(item.isSelected());
        });
        view.add(item);
    }

    JMenu gridMenu() {
        return grids;
    }

    void showMessage(String text) {
        if (!text.equals(message.getText())) {
            message.setText(text);
            message.setCaretPosition(0);
            message.setRows(
                    (int) Math.max(message.getRows(), Math.min(6, text.lines().count())));
            notice.setRows(message.getRows());
            getContentPane().revalidate();
        }
    }

    void showProgress(long count, boolean running) {
        steps.setText("Step " + count);
        step.setEnabled(!running && !isRetired);
        run.setEnabled(!running && !isRetired);
        stop.setEnabled(running && !isRetired);
    }

    /** Moves the slider as near as it goes. */
    void showDelay(Duration set) {
        programMovesSlider = true;
        delay.setValue((int) Math.min(LONGEST_DELAY, set.toMillis()));
        programMovesSlider = false;
    }

    void showError(ErrorNotice error) {
        showNotice(error.text(), ERROR);
        canvas.mark(error.cell());
    }

    void showResult(String text) {
        showNotice(text, RESULT);
    }

    void showCompiling() {
        clearNotice();
        showNotice("Compiling...", WAITING);
        isResetting = true;
    }

    void showCompileErrors(String report) {
        showNotice(
                "The program does not compile. Fix it, and press Reset.\nClick here to see the world as it was.",
                ERROR);
        compileErrors.showReport(report);
        isResetting = true;
    }

    /** Shows that the world's run is over and another has begun. Its last picture stays. */
    void retire(long count) {
        isRetired = true;
        isResetting = true;
        showProgress(count, false);
        showNotice("Starting...", WAITING);
    }

    boolean isResetting() {
        return isResetting;
    }

    void clearNotice() {
        isResetting = isRetired;
        compileErrors.showWorld();
        canvas.requestFocusInWindow();
        top.setViewportView(message);
        canvas.mark(Optional.empty());
    }

    private void showNotice(String text, Color color) {
        notice.setText(text.length() > LONGEST_NOTICE ? text.substring(0, LONGEST_NOTICE) + "..." : text);
        notice.setBackground(color);
        notice.setCaretPosition(0);
        top.setViewportView(notice);
    }

    private Box toolbar(Actions actions) {
        delay.setInverted(true);
        delay.setFocusable(false);
        delay.setPreferredSize(new Dimension(120, delay.getPreferredSize().height));
        delay.setToolTipText("From a step a second to flat out");
        delay.addChangeListener(event -> {
            if (!programMovesSlider) {
                actions.delay().accept(delay.getValue());
            }
        });
        steps.setText("Step 0000000");
        steps.setPreferredSize(steps.getPreferredSize());
        Box bar = Box.createHorizontalBox();
        bar.setBorder(BorderFactory.createEmptyBorder(8, 10, 8, 10));
        bar.add(step);
        bar.add(Box.createHorizontalStrut(GAP));
        bar.add(run);
        bar.add(Box.createHorizontalStrut(GAP));
        bar.add(stop);
        if (actions.reset() != null) {
            bar.add(Box.createHorizontalStrut(GAP));
            JButton reset = button("Reset", actions.reset());
            reset.setToolTipText("Compile again, and start from the same seed");
            bar.add(reset);
        }
        bar.add(new JLabel("   Slow"));
        bar.add(delay);
        bar.add(new JLabel("Fast     "));
        bar.add(steps);
        bar.add(button("Fit", actions.fit()));
        return bar;
    }

    private JMenuBar menus(Actions actions) {
        JMenu world = new JMenu("World");
        world.add(grids);
        world.add("Save picture...")
                .addActionListener(event -> actions.savePicture().run());
        world.addSeparator();
        world.add("Close").addActionListener(event -> actions.close().run());
        view.add("Zoom in").addActionListener(event -> canvas.zoomBy(2));
        view.add("Zoom out").addActionListener(event -> canvas.zoomBy(0.5));
        view.add("Fit").addActionListener(event -> actions.fit().run());
        view.addSeparator();
        JCheckBoxMenuItem dark = new JCheckBoxMenuItem("Dark", Theme.isDark());
        dark.addActionListener(event -> setDark(dark.isSelected()));
        view.add(dark);
        JMenuBar bar = new JMenuBar();
        bar.add(world);
        bar.add(view);
        return bar;
    }

    private void setDark(boolean dark) {
        if (dark) {
            Theme.install();
        } else {
            Theme.installLight();
        }
        SwingUtilities.updateComponentTreeUI(this);
        canvas.setPalette(dark ? GridPalette.DARK : GridPalette.LIGHT);
    }

    /** No button takes the focus, so that the keys always reach the world. */
    private JButton button(String text, Runnable action) {
        JButton button = new JButton(text);
        button.setFocusable(false);
        button.addActionListener(event -> {
            clearNotice();
            action.run();
        });
        return button;
    }

    /** Unlike a label, it wraps, and never takes the program's text for HTML. */
    private static JTextArea textArea() {
        JTextArea area = new JTextArea();
        area.setRows(2);
        area.setEditable(false);
        area.setFocusable(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setFont(Theme.font(Font.PLAIN, 1.05));
        area.setBorder(BorderFactory.createEmptyBorder(6, 12, 6, 12));
        return area;
    }
}
