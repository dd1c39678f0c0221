package karst.view.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StressLayoutTest {

    @Test
    void ladderComesOutUntangledAndLyingFlat() {
        List<List<Integer>> ladder = IntStream.range(0, 16)
                .mapToObj(at -> IntStream.of(at ^ 1, at - 2, at + 2)
                        .filter(n -> n >= 0 && n < 16)
                        .boxed()
                        .toList())
                .toList();

        List<Point2D> points = StressLayout.of(ladder);

        for (int a = 0; a < 16; a++) {
            for (int b = 0; b < a; b++) {
                double distance = points.get(a).distance(points.get(b));
                assertThat(distance).isBetween(0.8, ladder.get(a).contains(b) ? 1.3 : 9);
            }
        }
        assertThat(Math.abs(points.get(0).getY() - points.get(14).getY())).isLessThan(0.5);
        assertThat(StressLayout.of(ladder)).isEqualTo(points);
    }

    @Test
    void roughRingsComeOutRoundAndAreShelvedApart() {
        List<List<Integer>> ring = IntStream.range(0, 314)
                .mapToObj(at -> List.of((at + 1) % 314, (at + 313) % 314))
                .toList();
        List<Point2D> one = StressLayout.roughly(ring);
        List<Point2D> other = StressLayout.roughly(ring);

        ShelfPacking.pack(List.of(one, other));

        for (int at = 0; at < 157; at++) {
            assertThat(one.get(at).distance(one.get(at + 157))).isBetween(90.0, 157.0);
        }
        assertThat(ShelfPacking.extentOf(one).intersects(ShelfPacking.extentOf(other)))
                .isFalse();
    }
}
