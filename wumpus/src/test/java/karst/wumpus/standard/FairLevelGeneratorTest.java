package karst.wumpus.standard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.stream.IntStream;
import karst.wumpus.Difficulty;
import karst.wumpus.Drawn;
import karst.wumpus.PlainFairness;
import karst.wumpus.Play;
import karst.wumpus.Status;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.Lattice;
import karst.wumpus.deal.Deal;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Settings;
import karst.wumpus.engine.State;
import karst.wumpus.games.Dealer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FairLevelGeneratorTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            8, 6, 0, 0, EASY
            8, 6, 0, 0, NORMAL
            8, 6, 0, 0, HARD
            8, 6, 3, 0, EASY
            8, 6, 0, 3, NORMAL
            8, 6, 3, 3, HARD
            5, 5, 5, 4, NORMAL
            1, 4, 0, 0, NORMAL
            9, 1, 1, 1, EASY
            1, 30, 0, 0, NORMAL
            2, 2, 0, 0, NORMAL
            3, 3, 0, 0, EASY
            3, 3, 0, 0, HARD
            3, 3, 1, 1, NORMAL
            2, 12, 0, 0, HARD
            """)
    void dealsWhatWasAskedForAndFairly(int width, int height, int pits, int bats, Difficulty difficulty) {
        Dealer dealer =
                Dealer.standard().size(width, height).pits(pits).bats(bats).difficulty(difficulty);
        for (int seed = 0; seed < 60; seed++) {
            Level level = ((State) dealer.deal(seed)).level();

            assertThat(level.grid().lattice()).isEqualTo(new Lattice(width, height));
            assertThat(level.cave().rooms().count()).isEqualTo(width * height);
            assertThat(level.pits().stream()).hasSize(pits);
            assertThat(level.bats().stream()).hasSize(bats);
            assertThat(level.cave().rooms().filter(level::isEmpty))
                    .hasSize(width * height - pits - bats - 1)
                    .contains(level.start());
            assertFair(level, difficulty, dealer.idOf(seed));
        }
    }

    @Test
    void normalDealsBothEasyAndHardCaves() {
        assertThat(IntStream.range(0, 100)
                        .mapToObj(seed -> ((State) Dealer.standard().deal(seed)).level())
                        .map(level -> new PlainFairness(level).verdict().orElseThrow()))
                .contains(Difficulty.EASY, Difficulty.HARD);
    }

    @Test
    void inAHardCaveNoSingleSmellGivesTheLairAway() {
        for (int seed = 0; seed < 60; seed++) {
            Level level = ((State) Dealer.standard().difficulty(Difficulty.HARD).deal(seed)).level();
            NoGuessSolver solver = new NoGuessSolver(level);

            assertThat(solver.verdict()).contains(Difficulty.HARD);
            assertThat(solver.oneSmellTells()).isFalse();
        }
        NoGuessSolver corridor = new NoGuessSolver(Drawn.level("H-o-o-W"));
        corridor.verdict();
        assertThat(corridor.oneSmellTells()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void dealsFairlyInTheLargestPieceOfAMap(Difficulty difficulty) {
        GridCave cave = GridCaves.of(Drawn.map("""
                ..#......#.
                ..#.#..#.##
                ###........
                .#..##.#.#.
                ##.........
                """));
        Settings settings = new Settings(new StandardRules())
                .in(cave)
                .with(Option.PITS, 1)
                .with(Option.BATS, 1)
                .with(Option.DIFFICULTY, Option.DIFFICULTIES.indexOf(difficulty));
        for (int seed = 0; seed < 60; seed++) {
            State opening = new Deal(settings, seed).opening();

            assertThat(opening.cave()).isSameAs(cave);
            assertFair(opening.level(), difficulty, "seed " + seed);
            assertThat(Play.out(opening, Dealer.logicAgent()).status()).isEqualTo(Status.WON);
        }
    }

    private static void assertFair(Level level, Difficulty asked, String game) {
        assertThat(new PlainFairness(level).verdict())
                .as(game)
                .hasValueSatisfying(found -> assertThat(asked).as(game).isIn(Difficulty.NORMAL, found));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | 1 | 0  | NORMAL | there is no fair game in 1x1 rooms: it takes 4 rooms
            3 | 1 | 0  | EASY   | there is no easy game in 3x1 rooms: it takes 4 rooms
            3 | 3 | 6  | NORMAL | with 6 pits: it takes 10 rooms
            1 | 9 | 0  | HARD   | there is no hard game in 1x9 rooms: it takes a loop
            2 | 2 | 0  | HARD   | found no hard game in 2x2 rooms
            """)
    void settingsWithNoFairGameAreRefused(int width, int height, int pits, Difficulty difficulty, String message) {
        Dealer dealer = Dealer.standard().size(width, height).pits(pits).difficulty(difficulty);

        assertThatIllegalArgumentException().isThrownBy(() -> dealer.deal(1)).withMessageContaining(message);
    }

    @Test
    void mapInWhichEveryRoomSmellsIsRefused() {
        Settings settings = new Settings(new StandardRules()).in(GridCaves.of(Drawn.map("..\n..")));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Deal(settings, 1).opening())
                .withMessageContaining("found no fair game in these 4 rooms");
    }
}
