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
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import karst.classroom.result.Grade;
import karst.classroom.result.Grade.Result;
import karst.classroom.result.WorldDifference;
import karst.io.Failures;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A recording of the solution's world before its first step and after each. It is kept in a file, so memory follows one
 * world and not the steps. The streams are those of {@code java.io}, since an interrupt by the program would close a
 * channel.
 *
 * @param file has true before each snapshot, and false at the end
 * @param ignored what the snapshots leave out
 * @param mostBytes how large the file may grow
 */
record SolutionTrace(Path file, Set<WorldAspect> ignored, long mostBytes) implements Serializable {
    /** The limit of all the traces of one class together. */
    static final long MOST_BYTES = 1L << 30;

    Recorder record() throws IOException {
        return new Recorder();
    }

    Comparison compare() throws IOException {
        return new Comparison();
    }

    /** Writes the trace. */
    final class Recorder implements Closeable {
        private final WorldSnapshot.Reader reader = new WorldSnapshot.Reader(ignored);
        private final DataOutputStream out;
        private WallSnapshot walls = WallSnapshot.NONE;
        private long step;

        private Recorder() throws IOException {
            out = new DataOutputStream(
                    new BufferedOutputStream(new GZIPOutputStream(new FileOutputStream(file.toFile()))));
        }

        void observe(World<?> world) {
            WorldSnapshot snapshot = reader.read(world);
            try {
                out.writeBoolean(true);
                snapshot.writeTo(out, walls);
                if (Files.size(file) > mostBytes) {
                    throw new Refusal("the solution's traces would pass 1 GiB at step " + step
                            + "; give fewer --steps or --runs");
                }
            } catch (IOException failure) {
                throw Failures.cannotWrite(file, failure);
            }
            walls = snapshot.walls();
            step++;
        }

        @Override
        public void close() throws IOException {
            try (out) {
                out.writeBoolean(false);
            }
            file.toFile().setReadOnly();
        }
    }

    /** Follows another run along the trace, until they diverge. */
    final class Comparison implements Closeable {
        private final WorldSnapshot.Reader reader = new WorldSnapshot.Reader(ignored);
        private final DataInputStream in;
        private WallSnapshot expectedWalls = WallSnapshot.NONE;
        private WallSnapshot foundWalls = WallSnapshot.NONE;
        private long step;
        private boolean hasDiverged;

        private Comparison() throws IOException {
            in = new DataInputStream(new BufferedInputStream(new GZIPInputStream(new FileInputStream(file.toFile()))));
        }

        /** Compares the next step, and returns the verdict if it is the first to differ. */
        Optional<Grade> observe(World<?> world) {
            try {
                if (hasDiverged) {
                    return Optional.empty();
                }
                return in.readBoolean()
                        ? compare(WorldSnapshot.readFrom(in, expectedWalls), reader.read(world))
                        : Optional.of(diverge(null, "it goes on after the solution has stopped"));
            } catch (IOException failure) {
                throw new Refusal("cannot read the solution's trace: " + Failures.reasonOf(failure));
            }
        }

        private Optional<Grade> compare(WorldSnapshot expected, WorldSnapshot found) {
            boolean wallsMatch =
                    expected.walls().equals(expectedWalls) && found.walls().equals(foundWalls);
            Optional<Grade> verdict = found.differenceFrom(expected, reader, wallsMatch)
                    .map(difference -> diverge(difference, difference.describe()));
            expectedWalls = expected.walls();
            foundWalls = found.walls();
            step++;
            return verdict;
        }

        /** Returns the verdict if the other run, which is over, has matched so far but stopped too soon. */
        Optional<Grade> finish() throws IOException {
            return (!hasDiverged && in.readBoolean())
                    ? Optional.of(diverge(null, "the solution goes on alone"))
                    : Optional.empty();
        }

        private Grade diverge(@Nullable WorldDifference difference, String how) {
            hasDiverged = true;
            return new Grade(Result.DIFFERS, step, difference, List.of("step " + step + ": " + how));
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
