package karst.actors.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class PlotTest {
    private static final Color OWN = new Color(0xC01080);

    private final PlotHistory history = new PlotHistory();

    @Property(tries = 10, seed = "1", shrinking = ShrinkingMode.OFF)
    void eachSpanKeepsTheExtremesOfItsSteps(@ForAll long seed) {
        Random random = new Random(seed);
        double[] values = random.doubles(1 + random.nextInt(20_000)).toArray();
        PlotHistory kept = new PlotHistory();

        for (int step = 0; step < values.length; step++) {
            kept.add(7 + step, Map.of(), Map.of(), Map.of("x", values[step]));
        }

        PlotLine line = kept.snapshot().figures().get(0);
        int each = (int) kept.snapshot().stepsPerSpan();
        assertThat(line.lows()).hasSize((values.length + each - 1) / each);
        assertThat(line.lows().length).isBetween(Math.min(values.length, MinMaxSeries.SPANS / 2), MinMaxSeries.SPANS);
        for (int span = 0; span < line.lows().length; span++) {
            double[] steps = Arrays.copyOfRange(values, span * each, Math.min(values.length, (span + 1) * each));
            Arrays.sort(steps);
            assertThat(new double[] {line.lows()[span], line.highs()[span]})
                    .containsExactly(steps[0], steps[steps.length - 1]);
        }
    }

    @Test
    void aClassCountsZeroBeforeItComesAndAfterItGoesButNotWhileNobodyLooked() {
        history.add(0, Map.of(), Map.of(), Map.of());
        history.add(2, Map.of("zoo.Fox", 5), Map.of(), Map.of());
        history.add(3, Map.of(), Map.of(), Map.of());

        PlotLine fox = history.snapshot().counts().get(0);
        assertThat(fox.name()).isEqualTo("Fox");
        assertThat(Arrays.toString(fox.highs())).isEqualTo("[0.0, NaN, 5.0, 0.0]");
    }

    @Test
    void endlessNamesDoNotFillTheMemory() {
        for (int step = 0; step < 200; step++) {
            history.add(step, Map.of("C" + step, 1), Map.of(), Map.of("f" + step, 1.0));
        }

        assertThat(history.snapshot().counts()).hasSize(PlotHistory.MOST_SERIES);
        assertThat(history.snapshot().figures()).hasSize(PlotHistory.MOST_SERIES);
    }

    @Test
    void ticksAndValuesAreRound() {
        assertThat(labels(0, 3_712, 4)).containsExactly("0", "1,000", "2,000", "3,000", "4,000");
        assertThat(labels(-0.07, 0.31, 4)).containsExactly("-0.1", "0", "0.1", "0.2", "0.3", "0.4");
        assertThat(labels(0, 3e12, 2)).containsExactly("0", "2e12", "4e12");
        assertThat(List.of(2 / 3.0, 123_456.7, 1.23456e-9, Double.NaN))
                .map(value -> PlotAxis.label(value))
                .containsExactly("0.6667", "123,457", "1.235e-9", "NaN");
    }

    @Test
    void figuresOfUnlikeSizeGetAxesOfTheirOwnWhileThereIsRoom() {
        List<PlotLine> lines = List.of(flat("share", 0.5), flat("debt", -9e6), flat("wealth", 2e6), flat("age", 40));

        assertThat(namesOf(ScaleGrouping.group(lines, 3))).isEqualTo("[[debt, wealth], [age], [share]]");
        assertThat(namesOf(ScaleGrouping.group(lines, 2))).isEqualTo("[[debt, wealth], [share, age]]");
        assertThat(ScaleGrouping.group(List.of(flat("a", 1e300), flat("b", 1e-300)), 1))
                .hasSize(1);
    }

    @Test
    void aClassKeepsItsColourUnlessItIsTakenOrWouldNotShow() {
        PlotColors light = new PlotColors(false);

        assertThat(light.take(OWN)).isEqualTo(OWN);
        assertThat(light.take(OWN)).isNotEqualTo(OWN);
        assertThat(light.take(Color.WHITE).getRed()).isLessThan(180);
        assertThat(new PlotColors(true).take(Color.BLACK).getRed()).isGreaterThan(100);
    }

    @Test
    void paintsAnyValuesAtAnySizeAndTheLargestOfManyClasses() {
        double[] awkward = {
            Double.NaN, 0, Double.MIN_VALUE, Double.NEGATIVE_INFINITY, Double.MAX_VALUE, -Double.MAX_VALUE
        };
        Map<String, Integer> population = new HashMap<>(Map.of("Many", 900));
        for (int type = 0; type < 40; type++) {
            population.put("Class" + type, type);
        }
        assertThat(painted(600, 190)).doesNotContain(OWN.getRGB());

        for (int step = 0; step < awkward.length; step++) {
            history.add(
                    step, population, Map.of("Many", OWN), Map.of("<html>\n", awkward[step], "y", 1 + 1e-16 * step));

            assertThat(painted(600, 190)).contains(OWN.getRGB());
            assertThat(painted(5, 5)).doesNotContain(OWN.getRGB());
        }
    }

    private int[] painted(int width, int height) {
        PlotPanel panel = new PlotPanel(history);
        panel.setSize(width, height);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        panel.paintComponent(image.createGraphics());
        return Arrays.stream(image.getRGB(0, 0, width, height, null, 0, width))
                .distinct()
                .toArray();
    }

    private static List<String> labels(double least, double greatest, int intervals) {
        List<BigDecimal> ticks =
                PlotAxis.covering(least, greatest, intervals, 0).ticks();
        return ticks.stream().map(PlotAxis::label).toList();
    }

    private static PlotLine flat(String name, double value) {
        return new PlotLine(name, null, value, new double[] {value}, new double[] {value});
    }

    private static String namesOf(List<List<PlotLine>> groups) {
        return groups.stream()
                .map(group -> group.stream().map(PlotLine::name).toList())
                .toList()
                .toString();
    }
}
