package karst.classroom.experiment;

import info.gridworld.world.World;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.actors.cells.Population;
import karst.actors.runtime.RunContext;
import karst.classroom.batch.Batch;
import karst.io.Failures;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The metrics of one run at each of its steps, kept in a spool file. A row is a number of values and then those values,
 * for the metrics met so far; so later rows may be longer. Thread-safe.
 */
final class MeasurementLog {
    private static final int BUFFER_BYTES = 8_192;

    private final SpoolFile spool;
    private final boolean keepsRows;
    private final long start;
    private final List<Metric> metrics = new ArrayList<>();
    private double[] last = {};
    private long rows;
    private long end;

    /** Null once the log is closed, and may have to wait among a thousand others. */
    private @Nullable WriteState writing = new WriteState();

    /** What only writing needs. */
    private static final class WriteState {
        final Map<Metric, Integer> places = new HashMap<>();
        final ByteArrayOutputStream unwritten = new ByteArrayOutputStream();
    }

    /** Opens a log. If it keeps no rows, it still knows the last. */
    MeasurementLog(SpoolFile spool, boolean keepsRows) {
        this.spool = spool;
        this.keepsRows = keepsRows;
        this.start = spool.begin();
        this.end = start;
    }

    /** Adds a row, on the world's thread. The grid may be the program's own and never answer, so no lock is held. */
    void observe(World<?> world) {
        add(Population.of(world.getGrid()), RunContext.experimentData().figures());
    }

    private synchronized void add(Map<String, Integer> counts, Map<String, Double> figures) {
        WriteState open = writing;
        if (open == null) {
            return;
        }
        counts.keySet().forEach(name -> placeOf(new Metric(true, name), open));
        figures.keySet().forEach(name -> placeOf(new Metric(false, name), open));
        double[] row = new double[metrics.size()];
        counts.forEach((name, count) -> row[placeOf(new Metric(true, name), open)] = count);
        figures.forEach((name, figure) -> row[placeOf(new Metric(false, name), open)] = figure);
        if (keepsRows) {
            ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + row.length * Double.BYTES);
            bytes.putInt(row.length).asDoubleBuffer().put(row);
            open.unwritten.writeBytes(bytes.array());
        }
        last = row;
        rows++;
        if (open.unwritten.size() >= BUFFER_BYTES) {
            flush(open);
        }
    }

    private int placeOf(Metric metric, WriteState open) {
        return open.places.computeIfAbsent(metric, first -> {
            Metric.checkNumber(metrics.size() + 1);
            metrics.add(metric);
            return metrics.size() - 1;
        });
    }

    private void flush(WriteState open) {
        try {
            end = spool.append(open.unwritten.toByteArray());
            open.unwritten.reset();
        } catch (IOException failure) {
            throw new Refusal("cannot write a scratch file in " + System.getProperty("java.io.tmpdir") + ": "
                    + Failures.reasonOf(failure));
        }
    }

    /** Takes no more rows, not even from a step that was given up on and ends after all. */
    synchronized void close() {
        WriteState open = writing;
        writing = null;
        if (open != null) {
            flush(open);
        }
    }

    /** Returns what the values of a row stand for. */
    synchronized List<Metric> metrics() {
        return List.copyOf(metrics);
    }

    /** Returns how many rows there are. The first is that of step 0. */
    synchronized long rows() {
        return rows;
    }

    synchronized double[] lastRow() {
        return last;
    }

    /** Reads a closed log that kept its rows. That can be done once, and only after the spool's earlier logs. */
    synchronized void read(Batch.Sink<double[]> reader) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(spool.from(start), BUFFER_BYTES));
        for (long read = 0; read < rows; read++) {
            double[] row = new double[in.readInt()];
            for (int place = 0; place < row.length; place++) {
                row[place] = in.readDouble();
            }
            reader.accept(row);
        }
        if (end > start) {
            spool.release(end);
        }
    }
}
