package karst.classroom.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import karst.classroom.experiment.FinishedRun.Fault;
import karst.console.Table;
import karst.io.WholeFile;
import org.jspecify.annotations.Nullable;

/**
 * A CSV file that grows by a run at a time, and is a whole table after each. A run that brings a new class or figure
 * has the file written again with more columns. That is rare after the first few runs, when it would cost most.
 */
final class ExperimentCsv implements Closeable {
    private final ExperimentPlan plan;
    private final Path file;
    private @Nullable Page page;

    /** The length of the file after the last whole run. */
    private long wholeBytes;

    /** The file, as long as its columns stay the same. */
    private record Page(ExperimentColumns columns, Writer out, Table<Row>.CsvRows csv) {}

    /** One line. Its values are in the order of the columns. */
    private static final class Row {
        long run;
        Map<String, String> parameters = Map.of();
        long step;
        double[] values = {};

        @Nullable
        String error;
    }

    /** Takes over an empty file. */
    ExperimentCsv(ExperimentPlan plan, Path file) {
        this.plan = plan;
        this.file = file;
    }

    /** Adds a row for each step of a run, and one more if it failed. The columns cover it and all runs before it. */
    void add(FinishedRun trial, ExperimentColumns columns) throws IOException {
        if (page == null || !page.columns().equals(columns)) {
            page = widen(columns);
        }
        print(trial, page);
        wholeBytes = Files.size(file);
    }

    private void print(FinishedRun trial, Page current) throws IOException {
        Row row = new Row();
        row.run = trial.run();
        row.parameters = plan.parametersOf(trial.run());
        List<Metric> all = List.copyOf(current.columns().measures().keySet());
        int[] places = all.stream().mapToInt(trial.log().measures()::indexOf).toArray();
        row.values = new double[places.length];
        trial.log().read(logged -> {
            for (int column = 0; column < places.length; column++) {
                int place = places[column];
                row.values[column] = place >= 0 && place < logged.length
                        ? logged[place]
                        : all.get(column).whenAbsent();
            }
            current.csv().print(row);
            row.step++;
        });
        Fault fault = trial.fault();
        if (fault != null) {
            row.error = fault.gist();
            current.csv().print(row);
        }
        current.csv().flush();
    }

    private Table<Row> tableOf(ExperimentColumns columns) {
        Table<Row> table =
                new Table<Row>(List.of()).column("run", row -> row.run).column("seed", row -> plan.seedOf(row.run));
        columns.parameters().forEach((name, heading) -> table.column(heading, row -> row.parameters.get(name)));
        table.column("step", row -> row.step);
        List<String> headings = List.copyOf(columns.measures().values());
        for (int index = 0; index < headings.size(); index++) {
            int column = index;
            table.column(headings.get(column), row -> row.error == null ? Metric.cell(row.values[column]) : null);
        }
        return table.column("error", row -> row.error);
    }

    private Page widen(ExperimentColumns wider) throws IOException {
        Table<Row> table = tableOf(wider);
        WholeFile.write(file, whole -> {
            Writer out = writerTo(whole);
            table.startCsv(out).close();
            if (page != null) {
                page.out().close();
                copyRows(page.columns(), wider, out);
            }
            out.flush();
        });
        wholeBytes = Files.size(file);
        Writer out = writerTo(Files.newOutputStream(file, APPEND));
        return new Page(wider, out, table.continueCsv(out));
    }

    /** Unlike Files' own writer, this puts up with half a surrogate pair in a name or a message. */
    private static Writer writerTo(OutputStream bytes) {
        return new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
    }

    /** A row is one line, and no field but the last, the error, can have a comma in it. So splitting is parsing. */
    private void copyRows(ExperimentColumns narrower, ExperimentColumns wider, Writer out) throws IOException {
        int leading = narrower.parameters().size() + 3;
        List<Metric> before = List.copyOf(narrower.measures().keySet());
        List<Metric> after = List.copyOf(wider.measures().keySet());
        int[] places = after.stream().mapToInt(before::indexOf).toArray();
        try (BufferedReader in = Files.newBufferedReader(file)) {
            in.readLine();
            for (String line; (line = in.readLine()) != null; ) {
                List<String> old = List.of(line.split(",", leading + before.size() + 1));
                String error = old.get(old.size() - 1);
                List<String> fields = new ArrayList<>(old.subList(0, leading));
                for (int column = 0; column < places.length; column++) {
                    String absent = error.isEmpty() && after.get(column).isCount() ? "0" : "";
                    fields.add(places[column] < 0 ? absent : old.get(leading + places[column]));
                }
                out.append(String.join(",", fields)).append(',').append(error).append('\n');
            }
        }
    }

    /** Closes the file, and takes off any part of a run that could not be written whole. */
    @Override
    public void close() throws IOException {
        try (FileChannel channel = FileChannel.open(file, WRITE)) {
            try {
                if (page != null) {
                    page.out().close();
                }
            } finally {
                channel.truncate(wholeBytes);
            }
        }
    }
}
