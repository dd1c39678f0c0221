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
import java.util.function.ToIntFunction;
import karst.actors.cells.GridText;
import karst.app.cli.Format;
import karst.app.cli.Json;
import karst.app.cli.Table;
import karst.app.cli.Texts;
import karst.app.loader.Traces;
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
        boolean isSmall =
                span(height, Occupant::row) <= MOST_ROWS_DRAWN && span(width, Occupant::col) <= MOST_COLS_DRAWN;
        drawing = isSmall
                ? GridText.of(grid, occupant -> Traces.nameOf(occupant.getClass()))
                        .replace(' ', '.')
                : "";
    }

    private long span(int bound, ToIntFunction<Occupant> axis) {
        IntSummaryStatistics used = occupants.stream().mapToInt(axis).summaryStatistics();
        return bound >= 0 ? bound : 1L + used.getMax() - Math.min(0, used.getMin());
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
