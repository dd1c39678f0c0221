package karst.bench;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Prints a Markdown table of figures, a row as soon as it is measured, and then rows that sum up some columns. */
public final class MarkdownTable {
    private final PrintWriter out;
    private final List<Column> columns;
    private final List<Row> rows = new ArrayList<>();

    /** A column's heading, how many decimals it shows, and whether the last rows sum it up. */
    public record Column(String title, int decimals, boolean summed) {
        public static Column plain(String title, int decimals) {
            return new Column(title, decimals, false);
        }

        public static Column summed(String title, int decimals) {
            return new Column(title, decimals, true);
        }

        private String show(double figure) {
            return String.format(Locale.ROOT, "%,." + decimals + "f", figure);
        }
    }

    private record Row(String name, List<Double> figures) {}

    /** Prints a caption and the headings, the first of which is over the rows' names. */
    public MarkdownTable(PrintWriter out, String caption, String names, Column... columns) {
        this.out = out;
        this.columns = List.of(columns);
        out.printf("%s%n%n", caption);
        print(names, index -> columns[index].title());
        out.println("|---|" + "--:|".repeat(columns.length));
    }

    public void add(String name, double... figures) {
        rows.add(new Row(name, DoubleStream.of(figures).boxed().toList()));
        print(name, index -> columns.get(index).show(figures[index]));
    }

    /** Adds a row that sums up all the rows. */
    public void sumUp(String title, ToDoubleFunction<List<Double>> statistic) {
        sumUp(title, rows.stream().map(Row::name).toList(), statistic);
    }

    /** Adds a row that sums up the rows of some names. */
    public void sumUp(String title, List<String> names, ToDoubleFunction<List<Double>> statistic) {
        print("**" + title + "**", index -> {
            List<Double> figures = rows.stream()
                    .filter(row -> names.contains(row.name()))
                    .map(row -> row.figures().get(index))
                    .toList();
            Column column = columns.get(index);
            return column.summed() ? "**" + column.show(statistic.applyAsDouble(figures)) + "**" : "";
        });
    }

    public void end() {
        out.println();
    }

    private void print(String name, IntFunction<String> cells) {
        out.println(IntStream.range(0, columns.size())
                .mapToObj(cells)
                .collect(Collectors.joining(" | ", "| " + name.replace("|", "\\|") + " | ", " |")));
    }

    public static double geometricMean(List<Double> values) {
        return Math.exp(values.stream().mapToDouble(Math::log).average().orElseThrow());
    }

    public static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }
}
