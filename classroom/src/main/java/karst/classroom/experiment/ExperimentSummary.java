package karst.classroom.experiment;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.console.Json;
import karst.console.Table;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/** For each combination, the mean of every metric at the end of the runs that did not fail. */
final class ExperimentSummary {
    private final ExperimentPlan plan;
    private final List<Totals> combinations = new ArrayList<>();

    /** The runs of one combination. */
    private final class Totals {
        final int combination = combinations.size();
        final Map<Metric, Sum> sums = new HashMap<>();
        final Sum steps = new Sum();

        @Nullable
        Object meanOf(Metric metric) {
            Sum sum = sums.getOrDefault(metric, new Sum());
            return Metric.cell(sum.total / (metric.isCount() ? steps.terms : sum.terms));
        }
    }

    private static final class Sum {
        double total;
        long terms;

        void add(double term) {
            if (Double.isFinite(term)) {
                total += term;
                terms++;
            }
        }
    }

    ExperimentSummary(ExperimentPlan plan) {
        this.plan = plan;
    }

    /** Takes the runs in their order, so that even the rounding of a sum is the same on any number of threads. */
    void add(FinishedRun finished) {
        if (plan.combinationOf(finished.run()) == combinations.size()) {
            combinations.add(new Totals());
        }
        if (finished.fault() == null) {
            Totals totals = combinations.get(combinations.size() - 1);
            totals.steps.add((double) (finished.log().rows() - 1));
            List<Metric> metrics = finished.log().metrics();
            double[] last = finished.log().lastRow();
            for (int place = 0; place < last.length; place++) {
                totals.sums
                        .computeIfAbsent(metrics.get(place), first -> new Sum())
                        .add(last[place]);
            }
        }
    }

    void printText(ExperimentColumns columns, PrintWriter out) {
        out.print(Texts.counted(plan.runs(), "run", "runs") + ". Means at the last step:\n\n");
        tableOf(columns).printText(out);
    }

    void printJson(ExperimentColumns columns, PrintWriter out) throws IOException {
        Json.printObject(out, json -> {
            json.writeNumberField("seed", plan.request().settings().seed());
            json.writeNumberField("steps", plan.request().settings().steps());
            tableOf(columns).writeJson(json, "combinations");
        });
    }

    private Table<Totals> tableOf(ExperimentColumns columns) {
        Table<Totals> table = new Table<>(combinations);
        columns.parameters().forEach((name, heading) -> table.column(heading, totals -> valueOf(name, totals)));
        table.column("runs", totals -> plan.repeats())
                .column("failed", totals -> plan.repeats() - totals.steps.terms)
                .column("step", totals -> Metric.cell(totals.steps.total / totals.steps.terms));
        columns.metrics().forEach((metric, heading) -> table.column(heading, totals -> totals.meanOf(metric)));
        return table;
    }

    private @Nullable String valueOf(String parameter, Totals totals) {
        return plan.sweep().combination(totals.combination).get(parameter);
    }
}
