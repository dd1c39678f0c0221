package karst.app.run;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import karst.console.Format;
import karst.console.Json;
import karst.console.Table;
import karst.runner.headless.OccupantState;
import karst.runner.headless.WorldState;
import karst.text.Texts;

/**
 * Prints the result of a single run.
 *
 * @param world as the run left it
 * @param seed of the run
 */
record WorldReport(WorldState world, long seed) {
    void print(Format format, PrintWriter out) throws IOException {
        Table<OccupantState> table = new Table<>(world.occupants())
                .column("class", OccupantState::className)
                .column("row", OccupantState::row)
                .column("col", OccupantState::col)
                .column("direction", OccupantState::direction)
                .column("color", OccupantState::color);
        switch (format) {
            case TEXT -> printText(table, out);
            case CSV -> table.printCsv(out);
            case JSON -> Json.printObject(out, json -> writeJson(table, json));
        }
    }

    private void printText(Table<OccupantState> table, PrintWriter out) {
        String grid = world.width() < 0 || world.height() < 0
                ? "an unbounded grid"
                : "a grid of " + world.width() + "x" + world.height();
        out.print("After " + Texts.counted(world.steps(), "step", "steps") + ": "
                + Texts.counted(world.occupants().size(), "occupant", "occupants") + " in " + grid + ".\n");
        if (world.message() != null) {
            world.message().lines().forEach(line -> out.print(Texts.inert(line) + "\n"));
        }
        if (!world.drawing().isEmpty()) {
            out.print("\n" + world.drawing());
        }
        if (!world.occupants().isEmpty()) {
            out.print("\n");
            table.printText(out);
        }
    }

    private void writeJson(Table<OccupantState> table, JsonGenerator json) throws IOException {
        json.writeNumberField("seed", seed);
        json.writeNumberField("steps", world.steps());
        json.writeObjectField("width", world.width() < 0 ? null : world.width());
        json.writeObjectField("height", world.height() < 0 ? null : world.height());
        json.writeObjectField("message", world.message());
        table.writeJson(json, "occupants");
    }
}
