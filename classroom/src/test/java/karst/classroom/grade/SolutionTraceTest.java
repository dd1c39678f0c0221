package karst.classroom.grade;

import static org.assertj.core.api.Assertions.assertThat;

import info.gridworld.actor.Actor;
import info.gridworld.actor.Bug;
import info.gridworld.actor.Rock;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import info.gridworld.world.World;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import karst.classroom.result.Grade;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolutionTraceTest {
    private static final int SIDE = 4;
    private static final int CELLS = SIDE * SIDE;
    private static final List<String> LOOKS = List.of(
            "nothing",
            "Bug facing 0 in #ff0000",
            "Bug facing 90 in #ff0000",
            "Bug facing 0 in #0000ff",
            "Rock facing 0 in #ff0000");

    @Test
    void firstDifferenceIsThatOfAScanOfEveryCell(@TempDir Path folder) throws IOException {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            int[] expected = random.ints(3 * CELLS, 0, 2 * LOOKS.size())
                    .map(look -> look < LOOKS.size() ? look : 0)
                    .toArray();
            int[] found = expected.clone();
            random.ints(seed % 4, 0, found.length).forEach(at -> found[at] = random.nextInt(LOOKS.size()));

            SolutionTrace trace =
                    new SolutionTrace(folder.resolve("trace-" + seed), Set.of(), SolutionTrace.MOST_BYTES);
            try (SolutionTrace.Recorder recorder = trace.record()) {
                worldsOf(expected).forEach(recorder::observe);
            }
            try (SolutionTrace.Comparison comparison = trace.compare()) {
                List<Grade> verdicts = new ArrayList<>();
                worldsOf(found).forEach(world -> comparison.observe(world).ifPresent(verdicts::add));
                comparison.finish().ifPresent(verdicts::add);

                assertThat(verdicts.stream().map(Grade::detail))
                        .as("seed %d", seed)
                        .containsExactlyElementsOf(
                                scan(expected, found).stream().toList());
            }
        }
    }

    private static Optional<String> scan(int[] expected, int[] found) {
        int at = Arrays.mismatch(expected, found);
        return at < 0
                ? Optional.empty()
                : Optional.of("step " + at / CELLS + ": expected " + LOOKS.get(expected[at]) + " at "
                        + cellOf(at).getRow() + "," + cellOf(at).getCol() + " but found " + LOOKS.get(found[at]));
    }

    private static Location cellOf(int at) {
        return new Location(at % CELLS / SIDE - 2, at % SIDE - 2);
    }

    /** An unbounded grid lists its cells in no order. */
    private static List<World<Actor>> worldsOf(int[] looks) {
        List<World<Actor>> worlds = new ArrayList<>();
        for (int at = 0; at < looks.length; at++) {
            if (at % CELLS == 0) {
                worlds.add(new World<>(new UnboundedGrid<>()));
            }
            String look = LOOKS.get(looks[at]);
            if (looks[at] != 0) {
                Actor actor = look.startsWith("Bug") ? new Bug() : new Rock();
                actor.setDirection(look.contains("90") ? 90 : 0);
                actor.setColor(look.endsWith("ff") ? Color.BLUE : Color.RED);
                worlds.get(at / CELLS).add(cellOf(at), actor);
            }
        }
        return worlds;
    }
}
