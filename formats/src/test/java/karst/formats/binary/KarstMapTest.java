package karst.formats.binary;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static karst.formats.Mazes.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import karst.formats.FormatException;
import karst.formats.MapFile;
import karst.formats.Mazes;
import karst.formats.Samples;
import karst.generate.Endless;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The samples in {@code src/test/resources/maps} must open for good: add to them, and never change one. */
class KarstMapTest {
    private static final int GIANT = 60_000_000;

    @TempDir
    Path folder;

    @Test
    void samplesOfVersionOneOpen() throws IOException {
        MapFile giant = MapFile.read(Samples.karst("giant"));
        assertThat(giant.origin()).isEqualTo(new Cell(-16, -32));
        assertThat(giant.maze().getStoredCellCount()).isEqualTo(10_000_000L * 10_000_000 - 1 + 400);
        assertThat(giant.maze().getOpenBits(11, 0)).isEqualTo((1 << 13) - 1);
        assertThat(giant.maze().getOpenBits(500, 500)).isOne();

        ChunkedMaze endless = MapFile.read(Samples.karst("endless")).maze();
        assertThat(endless.getBackground()).contains(new Endless(GIANT, GIANT, 7));
        assertThat(endless.storedCells())
                .containsExactlyInAnyOrder(new Cell(0, 0), new Cell(1, 1), new Cell(GIANT - 1, GIANT - 1));

        ChunkedMaze cavern = MapFile.read(Samples.karst("cavern")).maze();
        assertThat(cavern.getStoredCellCount()).isEqualTo(480);
        assertThat(drawn(cavern)).startsWith("#".repeat(60) + "/#......#########....");
    }

    @Test
    void sampleOfVersionTwoOpensAndIsWrittenAlike() throws IOException {
        Path sample = Path.of("src/test/resources/maps/version-2-hexes.karst");
        MapFile hexes = MapFile.read(sample);
        hexes.write(folder.resolve("a.karst"));

        assertThat(hexes.moves()).contains(Moves.HEX_EVEN_COLS);
        assertThat(hexes.origin()).isEqualTo(new Cell(-16, 3));
        assertThat(drawn(hexes.maze())).isEqualTo(".../..#");
        assertThat(folder.resolve("a.karst")).hasSameBinaryContentAs(sample);
    }

    @Test
    void sampleOfVersionTwoKeepsItsCostsBesideItsMoves() throws IOException {
        MapFile marsh = MapFile.read(Path.of("src/test/resources/maps/version-2-staggered-costs.karst"));
        marsh.write(folder.resolve("a.txt"));

        assertThat(marsh.moves()).contains(Moves.STAGGERED_ODD_ROWS);
        assertThat(marsh.origin()).isEqualTo(new Cell(8, 14));
        assertThat(folder.resolve("a.txt")).hasContent(".223355532\n..22233322");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cavern", "endless", "costs"})
    void aMapWithoutMovesIsStillWrittenAsVersionOne(String sample) throws IOException {
        MapFile.read(Samples.karst(sample)).write(folder.resolve("a.karst"));

        assertThat(folder.resolve("a.karst")).hasSameBinaryContentAs(Samples.karst(sample));
    }

    /** Files hold these names, so none may change. */
    @ParameterizedTest
    @CsvSource({
        "FOUR, 4",
        "EIGHT, 8",
        "EIGHT_UNIFORM, 8-uniform",
        "HEX_ODD_ROWS, hex-odd-rows",
        "HEX_EVEN_ROWS, hex-even-rows",
        "HEX_ODD_COLS, hex-odd-cols",
        "HEX_EVEN_COLS, hex-even-cols",
        "STAGGERED_ODD_ROWS, staggered-odd-rows",
        "STAGGERED_EVEN_ROWS, staggered-even-rows",
        "STAGGERED_ODD_COLS, staggered-odd-cols",
        "STAGGERED_EVEN_COLS, staggered-even-cols"
    })
    void movesAreKeptHereAndReportedAsLostElsewhere(Moves moves, String name) throws IOException {
        MapFile map = MapFile.of(new ChunkedMaze(2, 2)).withMoves(moves);

        assertThat(map.write(folder.resolve("a.karst"))).isEmpty();
        assertThat(MapFile.read(folder.resolve("a.karst")).moves()).contains(moves);
        for (String other : List.of("a.txt", "a.csv", "a.png", "a.svg", "a.map")) {
            assertThat(map.lossesIn(folder.resolve(other))).containsExactly("the moves (" + name + ")");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {20_000, GIANT, Integer.MAX_VALUE})
    void giantWorldsMakeTheRoundTripInLittleSpace(int side) throws IOException {
        Random random = new Random(side);
        ChunkedMaze world = new ChunkedMaze(side, side, random.nextBoolean());
        Cell[] corners = new Cell[24];
        Arrays.setAll(corners, any -> new Cell(random.nextInt(side), random.nextInt(side)));
        corners[0] = new Cell(side - 1, side - 1);
        for (int index = 0; index < corners.length; index += 2) {
            world.fill(corners[index], corners[index + 1], random.nextBoolean());
        }
        for (Cell corner : corners) {
            world.setCell(corner.row(), corner.col(), !world.isOpen(corner.row(), corner.col()));
        }

        ChunkedMaze back = savedAndRead(world);

        assertThat(Files.size(folder.resolve("a.karst"))).isLessThan(20_000);
        assertThat(back.getDefaultValue()).isEqualTo(world.getDefaultValue());
        assertThat(back.getStoredCellCount()).isEqualTo(world.getStoredCellCount());
        for (Cell across : corners) {
            for (Cell down : corners) {
                assertThat(back.getOpenBits(down.row(), across.col() - 32))
                        .isEqualTo(world.getOpenBits(down.row(), across.col() - 32));
            }
        }
    }

    @Test
    void longRunsOfChunksSpanSeveralSections() throws IOException {
        ChunkedMaze maze = Mazes.random(1_000, 1_000, 0.5, new Random(1));

        assertThat(drawn(savedAndRead(maze))).isEqualTo(drawn(maze));
    }

    @Test
    void endlessMazeKeepsItsEditsAndOtherBackgroundsAreRefused() throws IOException {
        ChunkedMaze endless = new Endless(201, 101, -5).maze();
        endless.fill(new Cell(3, 3), new Cell(70, 150), true);
        ChunkedMaze back = savedAndRead(endless);

        assertThat(back.getBackground()).isEqualTo(endless.getBackground());
        assertThat(drawn(back)).isEqualTo(drawn(endless));
        assertThatThrownBy(() -> savedAndRead(ChunkedMaze.over(9, 9, (top, left) -> new long[64])))
                .hasMessageContaining("cannot hold the code of this maze's background");
    }

    @ParameterizedTest
    @ValueSource(strings = {"giant", "endless", "costs"})
    void anyCutOrFlippedByteIsNoticed(String sample) throws IOException {
        byte[] whole = Files.readAllBytes(Samples.karst(sample));
        for (int index = 0; index < whole.length; index++) {
            byte[] flipped = whole.clone();
            flipped[index] ^= (byte) (1 << (index % Byte.SIZE));
            for (byte[] damaged : new byte[][] {flipped, Arrays.copyOf(whole, index)}) {
                assertThatThrownBy(() -> read(damaged)).isInstanceOf(FormatException.class);
            }
        }
        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length + 1))).hasMessageContaining("after its end");
    }

    @Test
    void newerVersionsAreRefusedByName() throws IOException {
        byte[] endless = Files.readAllBytes(Samples.karst("endless"));

        assertThatThrownBy(
                        () -> read(ByteBuffer.wrap(endless.clone()).putInt(8, 3).array()))
                .hasMessageContainingAll("version 3 of the .karst format", "newer Karst");
        assertThatThrownBy(() -> read(
                        Samples.resealed(ByteBuffer.wrap(endless).putInt(37, 9).array())))
                .hasMessageContainingAll("endless mazes of version 9", "newer Karst");
    }

    @Test
    void unknownSectionIsSkippedOnlyIfItsTagIsInLowerCase() throws IOException {
        assertThat(drawn(read(withSection("note", 1, 2)).maze())).isEqualTo("../..");
        assertThatThrownBy(() -> read(withSection("DOOR", 1, 2)))
                .hasMessageEndingWith("section 'DOOR' at byte 29 is unknown; it needs a newer Karst");
    }

    @Test
    void sectionsWithATrueChecksumAreStillChecked() {
        assertThatThrownBy(() -> read(withSection("FILL", 0, 0, 1, 1, 0, 0, 1, 1)))
                .hasMessageContaining("filled already");
        assertThatThrownBy(() -> read(withSection("MOVE", 0x6B69_6E67))).hasMessageContaining("unknown moves 'king'");
        assertThatThrownBy(() -> read(withSection("FILL", 0, 0, 1, 2))).hasMessageContaining("outside the maze");
        assertThatThrownBy(() -> read(withSection("FILL", 0, 0, 1))).hasMessageContaining("middle of a value");
    }

    /** The last three values of each are a count of costs, the first cost as a double, and two bytes more. */
    @Test
    void costsWithATrueChecksumAreStillChecked() {
        assertThatThrownBy(() -> read(withSection("COST", 0, 0, 1, 2, 0x0001_4000, 0, 0)))
                .hasMessageContaining("not whole squares of the maze");
        assertThatThrownBy(() -> read(withSection("COST", 0, 0, 1, 1, 0x0001_C000, 0, 0)))
                .hasMessageContaining("has the cost -2.0");
        assertThatThrownBy(() -> read(withSection("COST", 0, 0, 1, 1, 0x0001_7FF8, 0, 0)))
                .hasMessageContaining("has the cost NaN");
        assertThatThrownBy(() -> read(withSection("COST", 0, 0, 1, 1, 0xFFFF_4000, 0, 0)))
                .hasMessageContaining("has 65535 costs in a square");
    }

    @Test
    void costsThatNoHeapHoldsAreRefusedBeforeAnyIsStored() {
        int last = Integer.MAX_VALUE - 1;
        // Two records of 26 bytes, each of which gives the whole world the cost 2.
        int[] blocks = {
            0,
            0,
            last,
            last,
            0x0001_4000,
            0,
            0,
            0,
            last >>> 16,
            last << 16 | last >>> 16,
            last << 16 | 1,
            0x4000_0000,
            0
        };

        assertThatThrownBy(() -> read(withSection(new ChunkedMaze(last + 1, last + 1), "COST", blocks)))
                .hasMessageContaining("too much for Java's heap");
    }

    /** Returns a blank maze of 2 x 2 with one more section. */
    private byte[] withSection(String tag, int... values) throws IOException {
        return withSection(new ChunkedMaze(2, 2), tag, values);
    }

    private byte[] withSection(ChunkedMaze maze, String tag, int[] values) throws IOException {
        savedAndRead(maze);
        byte[] blank = Files.readAllBytes(folder.resolve("a.karst"));
        int end = blank.length - 12;
        ByteBuffer bytes = ByteBuffer.allocate(blank.length + 8 + 4 * values.length);
        bytes.put(blank, 0, end).put(tag.getBytes(US_ASCII)).putInt(4 * values.length);
        Arrays.stream(values).forEach(bytes::putInt);
        return Samples.resealed(bytes.put(blank, end, 12).array());
    }

    private MapFile read(byte[] bytes) throws IOException {
        return MapFile.read(Files.write(folder.resolve("a.karst"), bytes));
    }

    private ChunkedMaze savedAndRead(ChunkedMaze maze) throws IOException {
        MapFile.of(maze).write(folder.resolve("a.karst"));
        return MapFile.read(folder.resolve("a.karst")).maze();
    }
}
