package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.Test;

/** The two models that ship. */
class ModelsTest {

    @Test
    void schellingMakesAboutSevenThousandJumpsAndLeavesNearlyAllHappy() {
        Outcome runs = karst("run", "schelling", "--steps", 20, "--runs", 5, "--seed", 1);

        assertThat(meanAtStep20(runs, "jumps")).isBetween(6_700.0, 7_300.0);
        assertThat(meanAtStep20(runs, "happy")).isBetween(7_990.0, 7_999.0);
    }

    @Test
    void schellingEndsWithEveryoneStillThereAndAmongTheirOwn() {
        List<String[]> residents = karst("run", "schelling", "--steps", 20, "--seed", 1, "--format", "csv")
                .out()
                .lines()
                .skip(1)
                .map(line -> line.split(","))
                .toList();
        String[][] town = new String[104][104];
        residents.forEach(one -> town[Integer.parseInt(one[1]) + 2][Integer.parseInt(one[2]) + 2] = one[0]);

        int happy = 0;
        for (String[] one : residents) {
            int alike = -1;
            for (int cell = 0; cell < 25; cell++) {
                alike += one[0].equals(town[Integer.parseInt(one[1]) + cell / 5][Integer.parseInt(one[2]) + cell % 5])
                        ? 1
                        : 0;
            }
            happy += alike >= 8 ? 1 : 0;
        }

        assertThat(residents)
                .hasSize(8_000)
                .filteredOn(one -> one[0].equals("Blue"))
                .hasSize(4_000);
        assertThat(happy).isGreaterThan(7_970);
    }

    @Test
    void foxesAndRabbitsRiseAndFallForAThousandSteps() {
        Outcome run = karst("run", "predator-prey", "--steps", 1_000, "--runs", 1, "--seed", 1);

        int booms = 0;
        boolean plenty = false;
        for (int rabbits : column(run, "Rabbit")) {
            booms += !plenty && rabbits > 1_900 ? 1 : 0;
            plenty = rabbits > (plenty ? 1_400 : 1_900);
        }
        assertThat(booms).isGreaterThanOrEqualTo(6);
        assertThat(column(run, "Fox")).hasSize(1_001).doesNotContain(0);
    }

    private static double meanAtStep20(Outcome runs, String heading) {
        List<Integer> values = column(runs, heading);
        return IntStream.iterate(20, row -> row < values.size(), row -> row + 21)
                .map(values::get)
                .average()
                .orElseThrow();
    }

    private static List<Integer> column(Outcome experiment, String heading) {
        assertThat(experiment.status()).as(experiment.err()).isZero();
        List<String[]> rows =
                experiment.out().lines().map(line -> line.split(",")).toList();
        int column = List.of(rows.get(0)).indexOf(heading);
        return rows.stream().skip(1).map(row -> Integer.valueOf(row[column])).toList();
    }
}
