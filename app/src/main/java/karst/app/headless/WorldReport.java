package karst.app.headless;

import com.fasterxml.jackson.core.JsonGenerator;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.world.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import karst.actors.cells.GridText;
import karst.actors.scene.GridFraming;
import karst.app.loader.Traces;
import karst.console.Format;
import karst.console.Json;
import karst.console.Table;
import karst.maze.Area;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/** A world after its last step. Making this calls the program's code; printing it does not. */
public final class WorldReport {
    private static final int MOST_ROWS_DRAWN = 60;
    private static final int MOST_COLS_DRAWN = 120;

    /** It invites a click, so it means nothing without a window. */
    private static final String USUAL_MESSAGE = "Click on a grid location to construct or manipulate an actor.";

    private final long seed;
    private final long steps;
    private final int width;
    private final int height;
    private final @Nullable String message;
    private final List<Occupant> occupants = new ArrayList<>();
    private final String drawing;

    WorldReport(World<?> world, long seed, long steps) {
        this.seed = seed;
        this.steps = steps;
        Grid<?> grid = world.getGrid();
        width = grid.getNumCols();
        height = grid.getNumRows();
        String text = world.getMessage();
        message = USUAL_MESSAGE.equals(text) ? null : text;
        for (Location cell : grid.getOccupiedLocations()) {
            Object occupant = grid.get(cell);
            if (occupant != null) {
                occupants.add(Occupant.of(occupant, cell));
            }
        }
        occupants.sort(Comparator.comparingInt(Occupant::row).thenComparingInt(Occupant::col));
        drawing = areaToDraw(grid)
                .map(area -> GridText.mapOf(grid, area, occupant -> Traces.nameOf(occupant.getClass())))
                .orElse("");
    }

    /** Returns all of a grid that is small enough; or else what a window would show, if that is. */
    private Optional<Area> areaToDraw(Grid<?> grid) {
        IntSummaryStatistics rows = span(height, Occupant::row);
        IntSummaryStatistics cols = span(width, Occupant::col);
        if (rows.getCount() == 0 || cols.getCount() == 0) {
            return Optional.empty();
        }
        return Optional.of(
                        new Area(Math.min(0, rows.getMin()), Math.min(0, cols.getMin()), rows.getMax(), cols.getMax()))
                .filter(WorldReport::isSmall)
                .or(() -> Optional.of(GridFraming.cellsIn(GridFraming.extentOf(grid)))
                        .filter(WorldReport::isSmall));
    }

    private static boolean isSmall(Area area) {
        return (long) area.bottom() - area.top() < MOST_ROWS_DRAWN
                && (long) area.right() - area.left() < MOST_COLS_DRAWN;
    }

    private IntSummaryStatistics span(int bound, ToIntFunction<Occupant> axis) {
        return (bound > 0 ? IntStream.of(0, bound - 1) : occupants.stream().mapToInt(axis)).summaryStatistics();
    }

    /** Prints it. */
    public void print(Format format, PrintWriter out) throws IOException {
        Table<Occupant> table = new Table<>(occupants)
                .column("class", Occupant::className)
                .column("row", Occupant::row)
                .column("col", Occupant::col)
                .column("direction", Occupant::direction)
                .column("color", Occupant::color);
        switch (format) {
            case TEXT -> printText(table, out);
            case CSV -> table.printCsv(out);
            case JSON -> Json.printObject(out, json -> writeJson(table, json));
        }
    }

    private void printText(Table<Occupant> table, PrintWriter out) {
        String grid = width < 0 || height < 0 ? "an unbounded grid" : "a grid of " + width + "x" + height;
        out.print("After " + Texts.counted(steps, "step", "steps") + ": "
                + Texts.counted(occupants.size(), "occupant", "occupants") + " in " + grid + ".\n");
        if (message != null) {
            message.lines().forEach(line -> out.print(Texts.inert(line) + "\n"));
        }
        if (!drawing.isEmpty()) {
            out.print("\n" + drawing);
        }
        if (!occupants.isEmpty()) {
            out.print("\n");
            table.printText(out);
        }
    }

    private void writeJson(Table<Occupant> table, JsonGenerator json) throws IOException {
        json.writeNumberField("seed", seed);
        json.writeNumberField("steps", steps);
        json.writeObjectField("width", width < 0 ? null : width);
        json.writeObjectField("height", height < 0 ? null : height);
        json.writeObjectField("message", message);
        table.writeJson(json, "occupants");
    }
}
