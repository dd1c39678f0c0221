package karst.app.crowd;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import karst.console.Format;
import karst.console.Json;
import karst.console.Messages;
import karst.console.Table;
import karst.crowd.Plan;
import karst.maze.Cell;
import karst.text.Texts;

/** Prints a plan, or why there is none. */
record PlanReport(Plan plan, int agents, long seed, boolean outOfMemory) {
    private record Visit(int agent, int tick, Cell cell) {}

    String caption() {
        double ratio = plan.lowerBound() == 0 ? 1 : (double) plan.sumOfCosts() / plan.lowerBound();
        return Texts.counted(agents, "agent") + " in " + Texts.counted(plan.makespan(), "tick")
                + ": the sum of costs is "
                + plan.sumOfCosts() + ", which is " + Texts.rounded(ratio, 3) + " times the lower bound of "
                + plan.lowerBound() + ".";
    }

    void print(Format format, PrintWriter out, PrintWriter err) throws IOException {
        switch (format) {
            case TEXT -> out.println(isSolved() ? caption() + " Seed " + seed + "." : Texts.sentence(whyUnsolved()));
            case JSON -> Json.printObject(out, this::writeFields);
            case CSV -> printCsv(out);
        }
        if (format == Format.CSV && !isSolved()) {
            Messages.tell(whyUnsolved(), err);
        }
    }

    private boolean isSolved() {
        return plan.status() == Plan.Status.SOLVED;
    }

    private String whyUnsolved() {
        String who = Texts.counted(agents, "agent");
        if (plan.status() == Plan.Status.UNSOLVABLE) {
            return "there is no plan for these " + who + ": some cannot pass each other";
        }
        return "gave up on a plan for " + who + " with seed " + seed + ": "
                + (outOfMemory ? "the search outgrew its share of Java's heap (see -Xmx)" : "--timeout ran out");
    }

    private void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField(
                "status", plan.status().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        json.writeNumberField("agents", agents);
        if (isSolved()) {
            json.writeNumberField("sumOfCosts", plan.sumOfCosts());
        }
        json.writeNumberField("lowerBound", plan.lowerBound());
        if (isSolved()) {
            json.writeNumberField("makespan", plan.makespan());
        }
        json.writeArrayFieldStart("paths");
        for (List<Cell> path : plan.paths()) {
            json.writeStartArray();
            for (Cell cell : path) {
                Json.writeCell(json, cell);
            }
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    private void printCsv(PrintWriter out) throws IOException {
        Table<Visit> table = new Table<Visit>(List.of())
                .column("agent", Visit::agent)
                .column("tick", Visit::tick)
                .column("row", visit -> visit.cell().row())
                .column("col", visit -> visit.cell().col());
        try (Table<Visit>.CsvRows rows = table.startCsv(out)) {
            for (int agent = 0; agent < plan.paths().size() && !out.checkError(); agent++) {
                List<Cell> path = plan.paths().get(agent);
                for (int tick = 0; tick < path.size(); tick++) {
                    rows.print(new Visit(agent, tick, path.get(tick)));
                }
            }
        }
    }
}
