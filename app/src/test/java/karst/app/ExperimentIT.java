package karst.app;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import karst.generate.Dice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Experiments that need a Java of their own. */
class ExperimentIT {
    @TempDir
    Path folder;

    @Test
    void aRunThatFillsTheHeapFailsAlone() throws Exception {
        Coursework work = new Coursework(folder);
        work.type("Hoard", "class Hoard { static List<long[]> all = new LinkedList<>(); }");
        Path main = work.actor("""
                for (int i = karst.actors.Experiment.parameter("kb", 0); i > 0; i--) Hoard.all.add(new long[128]);
                """);
        List<String> command = Project.karst(
                "run", main.toString(), "--steps=1", "--seed=1", "--threads=2", "--set=kb=20000,999999,20001,20002");
        command.add(1, "-Xmx64m");

        Outcome outcome = Outcome.of(new ProcessBuilder(command));

        assertThat(outcome.out().lines().skip(1))
                .hasSize(8)
                .filteredOn(row -> !row.endsWith(",1,"))
                .containsExactly("1,1,999999,1,,out of memory");
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void manyRunsThatFillTheHeapFailNoOther() throws Exception {
        Coursework work = new Coursework(folder);
        work.type("Hoard", "class Hoard { static List<long[]> all = new LinkedList<>(); }");
        Path main = work.actor("if (Math.random() < 0.04) while (true) Hoard.all.add(new long[128]);");
        List<String> command =
                Project.briefKarst("run", main.toString(), "--steps=1", "--seed=0", "--runs=200", "--threads=4");
        command.addAll(1, List.of("-Xmx48m", "-XX:+UseSerialGC"));

        Outcome outcome = Outcome.of(new ProcessBuilder(command));

        assertThat(outcome.out().lines().skip(1).filter(row -> !row.endsWith(",")))
                .isNotEmpty()
                .containsExactlyElementsOf(IntStream.range(0, 200)
                        .filter(seed -> new Dice(seed).nextDouble() < 0.04)
                        .mapToObj(seed -> seed + "," + seed + ",1,,out of memory")
                        .toList());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anInterruptedExperimentLeavesItsFinishedRunsAndTheOldFile() throws Exception {
        Coursework work = new Coursework(folder);
        Path main = work.actor("while (karst.actors.Experiment.parameter(\"stuck\", false)) {}");
        Path file = work.save("out.csv", "old");
        Path kept = folder.resolve("out.unfinished.csv");
        Path err = folder.resolve("err");
        String rows = "run,seed,stuck,step,Pupil,error\n0,1,false,0,1,\n0,1,false,1,1,\n";
        List<String> command = Project.karst(
                "run", main.toString(), "--steps=1", "--seed=1", "--timeout=99", "--set=stuck=false,true", "-o" + file);

        Process process =
                new ProcessBuilder(command).redirectError(err.toFile()).start();
        try {
            eventually(() -> assertThat(kept).hasContent(rows));
            process.destroy();
            process.waitFor();
        } finally {
            process.destroyForcibly();
        }

        assertThat(kept).hasContent(rows);
        assertThat(file).hasContent("old");
        assertThat(Files.readString(err)).contains("stopped after 1 run, whose rows are in " + kept);
    }
}
