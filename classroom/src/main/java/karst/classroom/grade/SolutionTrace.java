package karst.classroom.grade;

import info.gridworld.world.World;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import karst.classroom.grade.Grade.Result;
import karst.io.Failures;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A recording of the solution's world before its first step and after each. It is kept in a file, so memory follows one
 * world and not the steps. The streams are those of {@code java.io}, since an interrupt by the program would close a
 * channel.
 */
final class SolutionTrace {
    private static final long MOST_BYTES = 1L << 30;

    private final Path file;
    private long snapshots;

    SolutionTrace(Path file) {
        this.file = file;
    }

    Recorder record() throws IOException {
        return new Recorder();
    }

    Comparison compare() throws IOException {
        return new Comparison();
    }

    /** Writes the trace. */
    final class Recorder implements Closeable {
        private final DataOutputStream out;

        private Recorder() throws IOException {
            out = new DataOutputStream(
                    new BufferedOutputStream(new GZIPOutputStream(new FileOutputStream(file.toFile()))));
        }

        void observe(World<?> world) {
            try {
                OccupantSnapshot.of(world).writeTo(out);
                if (Files.size(file) > MOST_BYTES) {
                    throw new Refusal(
                            "the solution's trace passes 1 GiB at step " + snapshots + "; give fewer --steps");
                }
                snapshots++;
            } catch (IOException failure) {
                throw Failures.cannotWrite(file, failure);
            }
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }

    /** Follows another run along the trace, until they diverge. */
    final class Comparison implements Closeable {
        private final DataInputStream in;
        private long step;
        private volatile @Nullable Grade divergence;

        private Comparison() throws IOException {
            in = new DataInputStream(new BufferedInputStream(new GZIPInputStream(new FileInputStream(file.toFile()))));
        }

        void observe(World<?> world) {
            if (divergence != null) {
                return;
            }
            if (step == snapshots) {
                divergence = differs(null, "it goes on after the solution has stopped");
                return;
            }
            try {
                OccupantSnapshot.of(world)
                        .differenceFrom(OccupantSnapshot.readFrom(in))
                        .ifPresent(cell -> divergence = differs(cell, cell.describe()));
                step++;
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }

        /** Returns how the runs have diverged so far. */
        Optional<Grade> divergence() {
            return Optional.ofNullable(divergence);
        }

        /** Returns how they have diverged, given that the other run is over. */
        Optional<Grade> divergenceAtEnd() {
            return (divergence == null && step < snapshots)
                    ? Optional.of(differs(null, "the solution goes on alone"))
                    : divergence();
        }

        private Grade differs(@Nullable CellDifference cell, String how) {
            return new Grade(Result.DIFFERS, step, cell, List.of("step " + step + ": " + how));
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
