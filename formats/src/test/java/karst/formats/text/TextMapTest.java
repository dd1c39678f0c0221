package karst.formats.text;

import static karst.formats.Mazes.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import karst.formats.Ambiguity;
import karst.formats.FormatException;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import karst.formats.Saved;
import karst.maze.Cell;
import karst.path.Moves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A slash ends a line. */
class TextMapTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            1111111/1S01001/1101011/10001G1/1011101/1000001/1111111 ! 12 ! '1' is a wall
            `# # # # #/# S . . #/# # # . #/# G . . #/# # # # #`     !  6 ! the spaces between cells are left out
            `# # # # #/# S     #/# # #   #/# G     #/# # # # #`     !  6 ! the spaces between cells are left out
            `#######/#S#..E#/#.#.###/#.....#/#######`               !  8 ! 'E' is the goal
            `#######/#S#..F#/#.#.###/#.....#/#######`               !  8 ! 'F' is the goal
            `#######/#A#  B#/# # ###/#     #/#######`               !  8 ! 'A' is the start; 'B' is the goal
            `5 7/#######/#S#..G#/#.#.###/#.....#/#######`           !  8 ! 1 line beside the map is left out
            `#####/#S#G/#   #/#####`                                !  4 ! short rows are filled with blank cells
            `#####/#S.T#/#####`                                     !  2 ! 'T' is the goal
            S21G/1111                                               !  4 ! no cell is a wall; digits are costs
            """)
    void routeRunsBetweenTheMarksAndTheChoiceIsTold(String text, double cost, String told) throws IOException {
        MapFile map = read(text, ReadOptions.DEFAULT);

        assertThat(map.finder(Moves.FOUR)
                        .find(map.start().orElseThrow(), map.goal().orElseThrow())
                        .cost())
                .isEqualTo(cost);
        assertThat(map.interpretation()).contains(told);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            `1 1 1/1 0 0`                     ! `###/#..`
            `2 3/1 1 1/1 0 0`                 ! `###/#..`
            `3 2/111/100`                     ! `###/#..`
            `2 2/1 1/1 0`                     ! `##/#.`
            `2/3/1 1 1/1 0 0`                 ! `###/#..`
            `3 2/1 1/2 1/1 1 1/1 0 0`         ! `###/#..`
            `2,3/1,1,1/1,0,0`                 ! `###/#..`
            ` 1  1  1/ 1  0  0`               ! `###/#..`
            `1.0e+00 1.0 1/1 0.0 0.0e+00`     ! `###/#..`
            `[[1, 1, 1],/ [1, 0, 0]]`         ! `###/#..`
            `maze = [/  [1,1,1],/  [1,0,0]/]` ! `###/#..`
            `{{1, 1, 1},/ {1, 0, 0}};`        ! `###/#..`
            `int[][] m = {/{1,1,1},/{1,0,0}/};` ! `###/#..`
            `maze = [[1, 1, 1],/ [1, 0, 0]]`  ! `###/#..`
            `[[1,1,1],[1,0,0]]`               ! `###/#..`
            `[/ [/  1,/  1/ ],/ [1,/ 0]/]`    ! `##/#.`
            `array([[1., 1.], # top/[1., 0.]])` ! `##/#.`
            `[1 1 1; 1 0 0]`                  ! `###/#..`
            `[[1 1 1]/ [1 0 0]]`              ! `###/#..`
            `int m[2][2] = {{1,1},{1,0}};`    ! `##/#.`
            `"###",/"# S",/"#G#"`             ! `###/#../#.#`
            `maze = ['###', '#..']`           ! `###/#..`
            `,0,1,2/0,1,1,1/1,1,0,0`          ! `###/#..`
            `"","V1","V2"/"1",1,1/"2",1,0`    ! `##/#.`
            `0,1,2/1,1,1/1,0,0`               ! `###/#..`
            `MAZE 1/###/#..`                  ! `###/#..`
            `# Maze/######/#S  G#`            ! `######/#....#`
            `1 1/5 1/####/#  #/####`          ! `####/#..#/####`
            `####/#  #/####/1 1/1 2`          ! `####/#..#/####`
            `###/#..//# is a wall`            ! `###/#..`
            `2 3/1 1 1/1 0 0/0 0/1 2`         ! `###/#..`
            `S.X/..G`                         ! `..#/...`
            `[['#', '#'],/ ['#', '.']]`       ! `##/#.`
            `#,#,#/#,.,S`                     ! `###/#..`
            `X;X;X/X;;/X;;X`                  ! `###/#../#.#`
            `+--+/|  |/+ -+`                  ! `####/#..#/#.##`
            `o---o/|   |/o o-o`               ! `#####/#...#/#.###`
            `┌──┐/│  │/└ ═╝`                  ! `####/#..#/#.##`
            `███/█ █/█ █`                     ! `###/#.#/#.#`
            `⬛⬛⬛/⬛⬜⬜`                   ! `###/#..`
            `%%%%/%P.%`                       ! `####/#..#`
            `XXX/XOO`                         ! `###/#..`
            `###/#00`                         ! `###/#..`
            `***/* */***`                     ! `###/#.#/###`
            `@@@@/@..@/@@.@`                  ! `####/#..#/##.#`
            `Level one/###/#..`               ! `###/#..`
            `# # #/     /# # #`               ! `#.#.#/...../#.#.#`
            `# # #/# # #`                     ! `#.#.#/#.#.#`
            `S   G/  #  `                     ! `...../..#..`
            `# #  /# #  `                     ! `#.#../#.#..`
            `#  /#  `                         ! `#../#..`
            ` # # #/ #   #/ #   #`            ! `###/#.#/#.#`
            `####  /#     /####  `            ! `####/#.../####`
            """)
    void conventionsGiveTheWalls(String text, String expected) throws IOException {
        MapFile map = read(text, ReadOptions.DEFAULT);

        assertThat(drawn(map.maze())).isEqualTo(expected);
        assertThat(map.costs()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            `#.#/#x#`              ! :2: 'x' in column 1 may be a wall or not; name the walls with --walls, from
            `S.*./.**./...G`       ! :1: '*' in column 2 may be a wall or not
            `++++/+xx+/++++`       ! :2: 'x' in column 1 may be a wall or not
            `+--+/|o |/+--+`       ! :2: 'o' in column 1 may be a wall or not
            `111111/120311/111111` ! : with so many zeros
            `#B#/.B.`              ! :1: 'B' in column 1 may be a wall or not
            `.1./11.`              ! :1: '1' in column 1 may be a wall or not
            `11111/12001/10031`    ! : with so many zeros, these digits may be walls and floor
            `-1,4/-1,7`            ! :1: '4' in column 1 may be a wall or not
            `#     #/# #   #/  #   #/# # #  /#   # #` ! : every second column is blank
            """)
    void twoReadingsAreRefusedWithAQuestion(String text, String message) throws IOException {
        FormatException refusal = catchThrowableOfType(FormatException.class, () -> read(text, ReadOptions.DEFAULT));

        assertThat(refusal).hasMessageStartingWith(folder.resolve("f") + message);
        Ambiguity question = refusal.ambiguity().orElseThrow();
        MapFile map = read(text, question.resolve(ReadOptions.DEFAULT, List.of(0)));
        assertThat(map.maze().isOpen(0, 0)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            `4 3/1 1 1/1 0 0`      ! :1: this is neither a row nor the size of the map, which has 2 rows of 3 cells
            `1 1 1/1 0/1 1 1`      ! :2: row 1 has 2 cells, expected 3
            `1111/10001/11111`     ! :2: row 1 has 5 cells, expected 4
            `###/# #/Level two/###` ! :3: this is no row, but the map goes on in line 4
            `1,1/1,0/1,oops,0`     ! :3: 'oops' in column 1
            `###/# #//###`         ! :3: row 2 has 0 cells, expected 3
            `####/#\t#/####`       ! :2: the tab in column 1 may be any number of cells
            ` ___/| _|/|___|`      ! : in a drawing of _ and |, one character is both a cell and the wall under it
            """)
    void damageIsNamedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> read(text, ReadOptions.DEFAULT)).hasMessageStartingWith(folder.resolve("f") + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            `#T.~/T..#`                ! `#T`    ! `##../#..#`
            `1203/1001`                ! 1       ! `#.../#..#`
            `1203/1001`                ! 2-3     ! `.#.#/....`
            `-1,12,1/2,-1,-2147483636` ! 12      ! `.#./..#`
            `-1,12,1/2,-1,30`          ! 0-12    ! `.##/#..`
            `rock,sand/sand,tree`      ! `rock,tree` ! `#./.#`
            `##/#.`                    ! none    ! `../..`
            """)
    void wallsMayBeNamed(String text, String walls, String expected) throws IOException {
        assertThat(drawn(read(text, ReadOptions.DEFAULT.withWalls(walls)).maze()))
                .isEqualTo(expected);
    }

    @Test
    void digitAmongBlanksInTheFirstRowIsNoSize() throws IOException {
        assertThat(read(" 3 /# #/# #", ReadOptions.DEFAULT).maze().getHeight()).isEqualTo(3);
    }

    @Test
    void digitsWithAFewZerosAreCosts() throws IOException {
        MapFile map = read("458860/860986/051631/530700", ReadOptions.DEFAULT);

        assertThat(map.costs().orElseThrow().get(1, 3)).isEqualTo(9);
    }

    @Test
    void tableWithoutWallsIsOfCosts() throws IOException {
        MapFile map = read("1,30/2.5,1", ReadOptions.DEFAULT.withWalls("none"));

        assertThat(map.costs().orElseThrow().get(0, 1)).isEqualTo(30);
        assertThat(map.costs().orElseThrow().get(1, 0)).isEqualTo(2.5);
    }

    @Test
    void digitsStayCostsUnlessZeroOrOneIsAWall() throws IOException {
        assertThat(read("1203/1001", ReadOptions.DEFAULT.withWalls("1")).costs())
                .isEmpty();
        assertThat(read("1203/1001", ReadOptions.DEFAULT.withWalls("none"))
                        .costs()
                        .orElseThrow()
                        .get(0, 3))
                .isEqualTo(3);
    }

    @Test
    void symbolWithACostIsOpenAndSettlesTheLegend() throws IOException {
        MapFile map = read("S~G/.#.", ReadOptions.DEFAULT.withTileCost("~", 9).withTileCost("~,", 2.5));

        assertThat(drawn(map.maze())).isEqualTo(".../.#.");
        assertThat(map.finder(Moves.FOUR).find(new Cell(0, 0), new Cell(0, 2)).cost())
                .isEqualTo(3.5);
    }

    @Test
    void spacingAndOnesMayBeOverridden() throws IOException {
        assertThat(drawn(read("# . #/# . #", ReadOptions.DEFAULT.withSpaced(false))
                        .maze()))
                .isEqualTo("#...#/#...#");
        assertThat(drawn(read("#   #", ReadOptions.DEFAULT.withSpaced(true)).maze()))
                .isEqualTo("#.#");
        assertThat(drawn(read("110/011", ReadOptions.DEFAULT.withOnesOpen(true)).maze()))
                .isEqualTo("..#/#..");
    }

    @Test
    void karstsOwnTextNeedsNoWord() throws IOException {
        assertThat(read("#S5/#*G", ReadOptions.DEFAULT).interpretation()).isEmpty();
    }

    private MapFile read(String text, ReadOptions options) throws IOException {
        return MapFile.read(Saved.CLEAN.write(folder, text), options);
    }
}
