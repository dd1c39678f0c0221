package karst.wumpus.cave;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TunnelCaveTest {

    private static TunnelCave cave(Map<Integer, List<Integer>> tunnels) {
        return new TunnelCave(tunnels, Map.of());
    }

    private static void assertRefused(Map<Integer, List<Integer>> tunnels, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> cave(tunnels)).withMessageContaining(message);
    }

    @Test
    void roomsMayHaveAnyNumbersLabelsLoopsAndDoubledTunnels() {
        TunnelCave cave = new TunnelCave(Map.of(0, List.of(9_999, 0, 9_999), 9_999, List.of(0)), Map.of(0, "hall"));

        assertThat(cave.rooms()).containsExactly(0, 9_999);
        assertThat(cave.tunnels(0)).containsExactly(0, 9_999, 9_999);
        assertThat(cave.exits(0)).containsExactly(0, 9_999);
        assertThat(cave.rooms().mapToObj(cave::nameOf)).containsExactly("room 0 (hall)", "room 9999");
    }

    @Test
    void tooFewOrTooManyRoomsAreRefused() {
        assertRefused(Map.of(), "a cave has 2 to 1000");
        assertRefused(Map.of(1, List.of(1)), "it has 1 room,");
        assertRefused(
                IntStream.range(0, 1_001)
                        .boxed()
                        .collect(Collectors.toMap(room -> room, room -> List.of((room + 1) % 1_001))),
                "it has 1001 rooms");
    }

    @Test
    void numberOutOfRangeIsRefused() {
        assertRefused(Map.of(-1, List.of(1), 1, List.of(-1)), "outside 0 to 9999");
        assertRefused(Map.of(10_000, List.of(1), 1, List.of(10_000)), "outside 0 to 9999");
    }

    @Test
    void roomWithNoTunnelOrTooManyIsRefused() {
        assertRefused(Map.of(1, List.of(2), 2, List.of()), "room 2 has 0 tunnels out");
        assertRefused(Map.of(1, Collections.nCopies(101, 2), 2, List.of(1)), "room 1 has 101 tunnels out");
    }

    @Test
    void tunnelToNoRoomIsRefused() {
        assertRefused(Map.of(1, List.of(2), 2, List.of(1, 3)), "a tunnel from room 2 leads to no room");
    }

    @Test
    void roomThatCannotBeReachedOrLeftIsRefused() {
        assertRefused(Map.of(1, List.of(2), 2, List.of(1), 3, List.of(1)), "no way leads from room 1 to room 3");
        assertRefused(Map.of(1, List.of(2), 2, List.of(1, 3), 3, List.of(3)), "no way leads from room 3 to room 1");
    }

    @Test
    void fingerprintTellsApartCavesThatPlayDifferentlyAndNoOthers() {
        long plain = cave(Map.of(1, List.of(1, 2), 2, List.of(1))).fingerprint();

        assertThat(new TunnelCave(Map.of(1, List.of(2, 1), 2, List.of(1)), Map.of(1, "hall")).fingerprint())
                .isEqualTo(plain);
        assertThat(cave(Map.of(1, List.of(1, 2, 2), 2, List.of(1))).fingerprint())
                .isNotEqualTo(plain);
        assertThat(cave(Map.of(1, List.of(2), 2, List.of(1))).fingerprint()).isNotEqualTo(plain);
    }
}
