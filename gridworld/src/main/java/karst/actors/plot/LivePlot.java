package karst.actors.plot;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.awt.Color;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import karst.actors.art.BeanProperties;
import karst.actors.cells.Population;
import karst.actors.runtime.RunContext;
import org.jspecify.annotations.Nullable;

/**
 * A live plot of the count of each class, and of the figures that the program reports, against the steps. The world's
 * thread records and Swing's paints; they share only a {@link PlotHistory}, so painting never waits for the program.
 */
public final class LivePlot {
    private static final int REPAINT_MILLIS = 50;

    private final PlotHistory history = new PlotHistory();

    /** However fast the steps come, one repaint at a time is on its way. */
    private final AtomicBoolean repaintIsDue = new AtomicBoolean();

    private final Timer repainter = new Timer(REPAINT_MILLIS, event -> repaint());

    /** Swing's thread's own. */
    private @Nullable PlotPanel panel;

    /** Makes an empty plot, on any thread. */
    public LivePlot() {
        repainter.setRepeats(false);
    }

    /** Returns what shows the plot, the same one each time. Call it on Swing's thread. */
    public JComponent component() {
        if (panel == null) {
            panel = new PlotPanel(history);
        }
        return panel;
    }

    /**
     * Notes how things stand after so many steps. Call it on the world's thread. Steps that are passed over leave a
     * gap, and a step may be recorded again.
     */
    public void record(long step, Grid<?> grid) {
        Map<String, Integer> population = Population.of(grid);
        Map<String, Color> colors = history.wouldBegin(population.keySet()) ? colorsIn(grid) : Map.of();
        history.add(step, population, colors, RunContext.experimentData().figures());
        if (!repaintIsDue.getAndSet(true)) {
            SwingUtilities.invokeLater(repainter::restart);
        }
    }

    private void repaint() {
        repaintIsDue.set(false);
        component().repaint();
    }

    /** Returns the colour of the first occupant of each class, where it has one. */
    private static Map<String, Color> colorsIn(Grid<?> grid) {
        Map<String, Color> colors = new HashMap<>();
        Set<Class<?>> seen = new HashSet<>();
        for (Location cell : grid.getOccupiedLocations()) {
            Object occupant = grid.get(cell);
            Color color = occupant != null && seen.add(occupant.getClass()) ? colorOf(occupant) : null;
            if (occupant != null && color != null) {
                colors.put(occupant.getClass().getName(), color);
            }
        }
        return colors;
    }

    private static @Nullable Color colorOf(Object occupant) {
        try {
            return BeanProperties.colorOf(occupant);
        } catch (RuntimeException reportedWhenTheGridIsDrawn) {
            return null;
        }
    }
}
