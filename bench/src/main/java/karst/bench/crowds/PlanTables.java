package karst.bench.crowds;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import karst.bench.MarkdownTable;
import karst.bench.MarkdownTable.Column;
import karst.bench.Stopwatch;
import karst.crowd.Plan;

/** The tables of whole plans. */
record PlanTables(PrintWriter out) {
    private static final int SEEDS = 3;
    private static final int MANY_AGENTS = 400;

    /** What lacam0 made of an instance. */
    private record Reference(String map, String scenario, int agents, long lowerBound, double cost, double millis) {
        static Reference parse(String line) {
            String[] cells = line.split("\t", -1);
            return new Reference(
                    cells[0],
                    cells[1],
                    Integer.parseInt(cells[2]),
                    Long.parseLong(cells[3]),
                    Double.parseDouble(cells[4]),
                    Double.parseDouble(cells[5]));
        }

        String name() {
            return scenario.replace(".scen", "") + ", " + agents;
        }
    }

    /** Solves each instance of a folder's {@code reference.tsv} with three seeds, after doing all once to warm up. */
    void printFirstPlans(Path folder) throws IOException {
        List<Reference> rows = Files.readAllLines(folder.resolve("reference.tsv")).stream()
                .filter(line -> line.contains("lacam0"))
                .map(Reference::parse)
                .toList();
        List<PlanWorkload> instances = new ArrayList<>();
        for (Reference row : rows) {
            PlanWorkload instance =
                    PlanWorkload.read(folder.resolve(row.map()), folder.resolve(row.scenario()), row.agents());
            if (instance.solve(0).lowerBound() != row.lowerBound() || instance.searchForEach() != row.lowerBound()) {
                throw new IllegalStateException("the lower bound of " + row.name() + " is another");
            }
            instances.add(instance);
        }
        MarkdownTable table = new MarkdownTable(
                out,
                "A first plan, beside lacam0 and beside one breadth-first search for each agent",
                "Scenario, agents",
                Column.plain("Karst, ms", 1),
                Column.summed("Of lacam0's time", 2),
                Column.summed("Of the searches' time", 2),
                Column.summed("Of lacam0's cost", 3),
                Column.plain("Of the lower bound", 3));
        for (int index = 0; index < rows.size(); index++) {
            add(table, rows.get(index), instances.get(index));
        }
        List<String> large = rows.stream()
                .filter(row -> row.agents() >= MANY_AGENTS)
                .map(Reference::name)
                .toList();
        table.sumUp("Geometric mean", MarkdownTable::geometricMean);
        table.sumUp("The same, of 400 agents or more", large, MarkdownTable::geometricMean);
        table.sumUp("Highest", Collections::max);
        table.end();
    }

    private static void add(MarkdownTable table, Reference row, PlanWorkload instance) {
        List<Plan> plans = new ArrayList<>();
        List<Double> times = new ArrayList<>();
        for (int seed = 1; seed <= SEEDS; seed++) {
            times.add(Stopwatch.time(() -> plans.add(instance.solve(plans.size() + 1))) / 1e3);
        }
        plans.forEach(instance::check);
        double millis = MarkdownTable.median(times);
        double searches = Stopwatch.time(instance::searchForEach) / 1e3;
        double cost = plans.stream().mapToLong(Plan::sumOfCosts).average().orElseThrow();
        table.add(
                row.name(),
                millis,
                millis / row.millis(),
                millis / searches,
                cost / row.cost(),
                cost / row.lowerBound());
    }

    /** Runs {@code karst crowd} in a new JVM with 512 MB, and prints its answer and how long all of it took. */
    void printCommand(Path map, List<String> options) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-Xmx512m", "-jar", System.getProperty("karst.jar")));
        command.addAll(List.of("crowd", map.toString(), "--seed", "1"));
        command.addAll(options);
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String answer = process.inputReader().lines().collect(Collectors.joining(" "));
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command + " failed: " + answer);
        }
        out.printf(Locale.ROOT, "- %s, in %.1f s: %s%n", map.getFileName(), (System.nanoTime() - start) / 1e9, answer);
    }
}
