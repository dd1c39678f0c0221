package karst.app.path;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.OptionalDouble;
import karst.console.Format;
import karst.console.Json;
import karst.console.Table;
import karst.formats.Scenario;
import karst.formats.Scenario.Query;
import karst.path.PathFinder;
import karst.path.Route;
import karst.text.Texts;

/** Runs every query of a Moving AI scenario, and compares the costs with those in the file. */
final class ScenarioCheck {
    private static final int MOST_SHOWN = 20;

    private final List<Answer> answers;
    private final List<Answer> differences;
    private final double seconds;
    private final OptionalDouble prepareSeconds;

    private record Answer(Query query, double cost, boolean gaveUp) {
        static Answer to(Query query, SearchSpace space) {
            Route route = space.find(query.start(), Goals.of(query.goal()));
            return new Answer(query, route.cost(), route.status() == Route.Status.GAVE_UP);
        }

        boolean agrees() {
            return !gaveUp && query.agreesWith(cost);
        }
    }

    /** Answers on one thread, so that the time says what one query takes. A start on water takes the second space. */
    ScenarioCheck(SearchSpace space, SearchSpace afloat, Scenario scenario, boolean prepare) {
        prepareSeconds = prepare ? OptionalDouble.of(secondsToPrepare(space.finder())) : OptionalDouble.empty();
        long began = System.nanoTime();
        answers = scenario.queries().stream()
                .map(query -> Answer.to(query, space.map().isWater(query.start()) ? afloat : space))
                .toList();
        seconds = secondsSince(began);
        differences = answers.stream().filter(answer -> !answer.agrees()).toList();
    }

    private static double secondsToPrepare(PathFinder finder) {
        long began = System.nanoTime();
        finder.prepare();
        return secondsSince(began);
    }

    private static double secondsSince(long began) {
        return (double) (System.nanoTime() - began) / 1e9;
    }

    boolean allAgree() {
        return differences.isEmpty();
    }

    void print(Format format, PrintWriter out) throws IOException {
        switch (format) {
            case TEXT -> printText(out);
            case JSON -> Json.printObject(out, this::writeFields);
            case CSV -> tableOf(answers).column("agrees", Answer::agrees).printCsv(out);
        }
    }

    private void printText(PrintWriter out) {
        out.println(agreeing() + " of " + Texts.counted(answers.size(), "query agrees", "queries agree")
                + " with the file.");
        prepareSeconds.ifPresent(time -> out.println("Preparing took " + Texts.rounded(time, 2) + " s."));
        out.println((prepareSeconds.isPresent() ? "The queries" : "They") + " took " + Texts.rounded(seconds, 2)
                + " s, or " + Math.round(seconds * 1e6 / answers.size()) + " microseconds each.");
        if (!allAgree()) {
            out.println(
                    differences.size() > MOST_SHOWN ? "The first " + MOST_SHOWN + " that differ:" : "These differ:");
            tableOf(differences.subList(0, Math.min(MOST_SHOWN, differences.size())))
                    .printText(out);
        }
    }

    private void writeFields(JsonGenerator json) throws IOException {
        json.writeNumberField("queries", answers.size());
        json.writeNumberField("agree", agreeing());
        json.writeNumberField("seconds", seconds);
        if (prepareSeconds.isPresent()) {
            json.writeNumberField("prepareSeconds", prepareSeconds.getAsDouble());
        }
        tableOf(differences).writeJson(json, "differences");
    }

    private int agreeing() {
        return answers.size() - differences.size();
    }

    private static Table<Answer> tableOf(List<Answer> rows) {
        return new Table<>(rows)
                .column("line", answer -> answer.query().line())
                .column("fromRow", answer -> answer.query().start().row())
                .column("fromCol", answer -> answer.query().start().col())
                .column("toRow", answer -> answer.query().goal().row())
                .column("toCol", answer -> answer.query().goal().col())
                .column("expected", answer -> answer.query().length())
                .column("cost", Answer::cost);
    }
}
