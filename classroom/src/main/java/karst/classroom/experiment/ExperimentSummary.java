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

/** For each combination, the mean of every measure at the end of the runs that did not fail. */
final class ExperimentSummary {
    private final ExperimentPlan plan;
    private final List<Tally> tallies = new ArrayList<>();

    /** The runs of one combination. */
    private final class Tally {
        final int combination = tallies.size();
        final Map<Metric, Sum> sums = new HashMap<>();
        final Sum steps = new Sum();

        @Nullable
        Object meanOf(Metric measure) {
            Sum sum = sums.getOrDefault(measure, new Sum());
            return Metric.cell(sum.total / (measure.isCount() ? steps.terms : sum.terms));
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
    void add(FinishedRun trial) {
        if (plan.combinationOf(trial.run()) == tallies.size()) {
            tallies.add(new Tally());
        }
        if (trial.fault() == null) {
            Tally tally = tallies.get(tallies.size() - 1);
            tally.steps.add((double) (trial.log().rows() - 1));
            List<Metric> measures = trial.log().measures();
            double[] last = trial.log().lastRow();
            for (int place = 0; place < last.length; place++) {
                tally.sums
                        .computeIfAbsent(measures.get(place), first -> new Sum())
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

    private Table<Tally> tableOf(ExperimentColumns columns) {
        Table<Tally> table = new Table<>(tallies);
        columns.parameters().forEach((name, heading) -> table.column(heading, tally -> valueOf(name, tally)));
        table.column("runs", tally -> plan.repeats())
                .column("failed", tally -> plan.repeats() - tally.steps.terms)
                .column("step", tally -> Metric.cell(tally.steps.total / tally.steps.terms));
        columns.measures().forEach((measure, heading) -> table.column(heading, tally -> tally.meanOf(measure)));
        return table;
    }

    private @Nullable String valueOf(String parameter, Tally tally) {
        return plan.sweep().combination(tally.combination).get(parameter);
    }
}
