package karst.classroom.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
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
    private @Nullable OpenFile open;

    /** The length of the file after the last whole run. */
    private long wholeBytes;

    /** The file, as long as its columns stay the same. */
    private record OpenFile(ExperimentColumns columns, Writer out, Table<Row>.CsvRows csv) {}

    /** One line. Its values are in the order of the columns. */
    private final class Row {
        long run;
        Map<String, String> parameters = Map.of();
        long step;
        double[] values = {};

        @Nullable
        String error;

        void setRun(long number) {
            run = number;
            parameters = plan.parametersOf(number);
        }
    }

    /** Puts values into the order of the columns, and fills in those that are absent. */
    private static final class Projection {
        private final List<Metric> columns;
        private final int[] places;

        Projection(List<Metric> given, ExperimentColumns wanted) {
            columns = List.copyOf(wanted.metrics().keySet());
            places = columns.stream().mapToInt(given::indexOf).toArray();
        }

        double[] apply(double[] given) {
            double[] values = new double[places.length];
            for (int column = 0; column < places.length; column++) {
                int place = places[column];
                values[column] = place >= 0 && place < given.length
                        ? given[place]
                        : columns.get(column).whenAbsent();
            }
            return values;
        }
    }

    /** Takes over an empty file. */
    ExperimentCsv(ExperimentPlan plan, Path file) {
        this.plan = plan;
        this.file = file;
    }

    /** Adds a row for each step of a run, and one more if it failed. The columns cover it and all runs before it. */
    void add(FinishedRun finished, ExperimentColumns columns) throws IOException {
        if (open == null || !open.columns().equals(columns)) {
            open = widen(columns);
        }
        print(finished, open);
        wholeBytes = Files.size(file);
    }

    private void print(FinishedRun finished, OpenFile current) throws IOException {
        Row row = new Row();
        row.setRun(finished.run());
        Projection projection = new Projection(finished.log().metrics(), current.columns());
        finished.log().read(logged -> {
            row.values = projection.apply(logged);
            current.csv().print(row);
            row.step++;
        });
        Fault fault = finished.fault();
        if (fault != null) {
            row.error = fault.summary();
            current.csv().print(row);
        }
        current.csv().flush();
    }

    private Table<Row> tableOf(ExperimentColumns columns) {
        Table<Row> table =
                new Table<Row>(List.of()).column("run", row -> row.run).column("seed", row -> plan.seedOf(row.run));
        columns.parameters().forEach((name, heading) -> table.column(heading, row -> row.parameters.get(name)));
        table.column("step", row -> row.step);
        List<String> headings = List.copyOf(columns.metrics().values());
        for (int index = 0; index < headings.size(); index++) {
            int column = index;
            table.column(headings.get(column), row -> row.error == null ? Metric.cell(row.values[column]) : null);
        }
        return table.column("error", row -> row.error);
    }

    private OpenFile widen(ExperimentColumns wider) throws IOException {
        Table<Row> table = tableOf(wider);
        WholeFile.write(file, whole -> {
            try (Table<Row>.CsvRows rows = table.startCsv(writerTo(whole))) {
                if (open != null) {
                    open.out().close();
                    copyRows(open.columns(), wider, rows);
                }
            }
        });
        wholeBytes = Files.size(file);
        Writer out = writerTo(Files.newOutputStream(file, APPEND));
        return new OpenFile(wider, out, table.continueCsv(out));
    }

    /** Unlike Files' own writer, this puts up with half a surrogate pair in a name or a message. */
    private static Writer writerTo(OutputStream bytes) {
        return new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
    }

    /** Reads the file back, and prints each row with the wider columns. */
    private void copyRows(ExperimentColumns narrower, ExperimentColumns wider, Table<Row>.CsvRows out)
            throws IOException {
        int stepField = 2 + narrower.parameters().size();
        Projection projection = new Projection(List.copyOf(narrower.metrics().keySet()), wider);
        Row row = new Row();
        try (JsonParser csv = new CsvFactory().createParser(Files.newBufferedReader(file))) {
            nextRecord(csv); // The header.
            for (List<String> fields = nextRecord(csv); !fields.isEmpty(); fields = nextRecord(csv)) {
                String error = fields.get(fields.size() - 1);
                row.setRun(Long.parseLong(fields.get(0)));
                row.step = Long.parseLong(fields.get(stepField));
                row.values = projection.apply(fields.subList(stepField + 1, fields.size() - 1).stream()
                        .mapToDouble(field -> field.isEmpty() ? Double.NaN : Double.parseDouble(field))
                        .toArray());
                row.error = error.isEmpty() ? null : error;
                out.print(row);
            }
        }
    }

    /** Returns the fields of the next record, or none at the end of the file. */
    private static List<String> nextRecord(JsonParser csv) throws IOException {
        List<String> fields = new ArrayList<>();
        if (csv.nextToken() == JsonToken.START_ARRAY) {
            while (csv.nextToken() == JsonToken.VALUE_STRING) {
                fields.add(csv.getText());
            }
        }
        return fields;
    }

    /** Closes the file, and takes off any part of a run that could not be written whole. */
    @Override
    public void close() throws IOException {
        try (FileChannel channel = FileChannel.open(file, WRITE)) {
            try {
                if (open != null) {
                    open.out().close();
                }
            } finally {
                channel.truncate(wholeBytes);
            }
        }
    }
}
