package karst.wumpus.deal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.zip.CRC32;
import karst.wumpus.Command;
import karst.wumpus.Drawn;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An ID deals the same game in every release. If a row fails, mend the code or give the dealing a new version. */
class GoldenIdsTest {
    private static final Map<String, Cave> OWN_CAVES = Map.of(
            "map",
            GridCaves.of(Drawn.map("""
                    ......#.
                    .#..#.##
                    ........
                    .##.#.#.
                    """)),
            "tunnels",
            new TunnelCave(
                    Map.of(1, List.of(2, 2, 7), 2, List.of(3), 3, List.of(1, 4), 4, List.of(4, 7), 7, List.of(1, 3)),
                    Map.of()));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S1-08                     | none    | 16   | 23   | 139a187d | 4baac516
            S1-D0-FZZZZZZZZZZZZC      | none    | 35   | 6    | a4857031 | badb41a2
            S1-W12H9P2B6D2-XDWT5HW    | none    | 70   | 92   | 9955c455 | 2dd240ca
            S1-W1H12B1-80000000000007 | none    | 4    | 9    | 494b496a | 8f0b89ed
            S1-W40H30P10-1AA          | none    | 973  | 42   | 24b025e1 | 720d4d3c
            S1-W30H30P650-3S          | none    | 447  | 509  | 95c45a79 | 934d3677
            S1-B2-FG03V0N-2DP         | map     | 0    | 20   | e57d4d79 | 16e533ff
            P1-D0-KAABFA              | none    | 10   | 2    | 45a744be | 58969826
            P1-KAABFB                 | none    | 17   | 1    | d6fed738 | f496861c
            P1-D2-KAABHD              | none    | 34   | 6    | 12547e79 | 34407cc4
            D1-1ZA0                   | none    | 7    | 0    | c9240276 | e41658f6
            D1-D2-88                  | none    | 4    | 10   | 1b24d61b | b40dc0e4
            C1-1XNA                   | none    | 18   | 9    | 26b8be00 | 903743f7
            C1-P1B3A9C4-4X            | none    | 9    | 18   | d595a9f6 | d76ec5d1
            C1-C5-1P83K               | none    | 8    | 1    | fafd79e2 | 6e614448
            C1-C6R30T4-7ZZZZZZZZZZZZP | none    | 1    | 4    | 3cdfac19 | b476b204
            C1-P0B1-FBK2ER5D-C0       | tunnels | 3    | 7    | b413a504 | 6eb53426
            T1-28V                    | none    | 12   | 8    | 26340942 | 2ba98749
            T1-W7H3-3RJ09             | none    | 14   | 4    | 34d93c2a | 101a9cbb
            """)
    void idDealsWhatItAlwaysHas(String id, String own, int start, int lair, String levels, String luck) {
        Deal deal = GameId.read(id, Optional.ofNullable(OWN_CAVES.get(own)));
        State opening = deal.opening();

        assertThat(deal.id()).isEqualTo(id);
        assertThat(List.of(opening.level().start(), opening.level().lair())).containsExactly(start, lair);
        assertThat(digestOfLevels(opening)).as("levels").isEqualTo(levels);
        assertThat(digestOfLuck(opening)).as("luck").isEqualTo(luck);
    }

    private static String digestOfLevels(State opening) {
        List<Object> facts = new ArrayList<>();
        for (Level level : opening.levels()) {
            Cave cave = level.cave();
            facts.add(
                    cave.rooms().mapToObj(room -> room + ":" + cave.exits(room)).toList());
            facts.add(List.of(level.start(), level.lair(), level.gold(), level.arrows()));
            facts.add(level.pits().stream().boxed().toList());
            facts.add(level.bats().stream().boxed().toList());
            level.pack().stream().forEach(facts::add);
        }
        return digestOf(facts);
    }

    /** Blunders into bats and the wumpus and shoots astray, by a generator whose sequence Java fixes. */
    private static String digestOfLuck(State opening) {
        Random script = new Random(1);
        List<Object> facts = new ArrayList<>(List.of(opening.chance()));
        State state = opening;
        boolean hasLuck = List.of(Rules.Controls.DOORS, Rules.Controls.NUMBERS)
                .contains(opening.rules().controls());
        for (int moves = 0; moves < 400 && hasLuck; moves++) {
            state = state.isOver() ? opening : state;
            List<Integer> exits = state.cave().exits(state.hunter().room());
            int choice = script.nextInt(exits.size());
            if (state.cave() instanceof GridCave) {
                state = state.play(Command.move(state.percept().doors().get(choice)));
            } else {
                int exit = exits.get(choice);
                state = state.play(script.nextInt(5) == 0 ? Drawn.shot(exit, 3) : Command.move(exit));
            }
            facts.add(List.of(state.hunter().room(), state.wumpus().room(), state.chance(), state.score()));
        }
        return digestOf(facts);
    }

    private static String digestOf(List<Object> facts) {
        CRC32 crc = new CRC32();
        crc.update(facts.toString().getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
