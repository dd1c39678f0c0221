package karst.bench.crowds;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Prints the tables of the crowd benchmarks. */
public final class CrowdsReport {
    private static final List<String> ROOMY = List.of("den520d", "Paris_1_256", "warehouse-20-40-10-2-2");

    private CrowdsReport() {}

    /**
     * Measures ticks on Aftershock, or else on the first map.
     *
     * @param published the folder of the multi-agent benchmark. Without it, agents are placed on that same map
     */
    public static void print(Optional<Path> published, List<Path> maps, boolean brief, PrintWriter out)
            throws IOException, InterruptedException {
        Path field = maps.stream()
                .filter(map -> map.endsWith("Aftershock.map"))
                .findFirst()
                .orElse(maps.get(0));
        PlanTables plans = new PlanTables(out);
        if (published.isPresent()) {
            Path folder = published.get();
            plans.printFirstPlans(folder);
            for (String name : ROOMY) {
                plans.printCommand(
                        folder.resolve(name + ".map"),
                        List.of(
                                "--agents",
                                "1000",
                                "--improve",
                                "5",
                                "--scenario",
                                folder.resolve(name + "-random-1.scen").toString()));
            }
            plans.printCommand(folder.resolve(ROOMY.get(2) + ".map"), List.of("--agents", "10000"));
        } else {
            out.println("There is no folder mapf, so no plans are compared with published ones.");
            plans.printCommand(field, List.of("--agents", brief ? "20" : "1000"));
        }
        out.println();
        new TickTable(brief ? 20 : 1_000, brief ? 5 : 400, out).print(field);
    }
}
