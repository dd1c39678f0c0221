package karst.formats.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import karst.maze.Cell;
import karst.path.Moves;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Maps that Tiled itself saved. The figures come from a separate reading of them, with Python's standard library. */
class RealTiledMapsTest {
    private static final Path DATA = Path.of(System.getProperty("karst.data", "data"), "tiled");

    @BeforeEach
    void needsTheMaps() {
        assumeTrue(Files.isDirectory(DATA), "no Tiled maps in " + DATA);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            desert.tmx              | Ground          | 40 | 40 |   0 |   0 | 1600 | 1279200
            infinite.tmx            | Tile Layer 1    | 32 | 32 | -16 | -16 |  147 | 85863
            orthogonal-outside.tmx  | Ground          | 45 | 31 |   0 |   0 | 1395 | 972315
            orthogonal-outside.tmx  | Fringe          | 45 | 31 |   0 |   0 |  190 | 145833
            ultimate_test.tmx       | Wangio          | 32 | 16 |   0 |   0 |   10 | 180
            ultimate_test.tmx       | Main Layer      | 32 | 16 |   0 |   0 |  170 | 55005
            ultimate_test.tmx       | Terrain testing | 32 | 16 |   0 |   0 |   14 | 3191
            ultimate_test.tmx       | Front Layer     | 32 | 16 |   0 |   0 |    8 | 2355
            infinite_test.json      | layer_1         | 48 | 48 | -32 | -32 |   38 | 56507
            infinite_test.json      | layer_2         | 48 | 48 | -32 | -32 |   64 | 76358
            ultimate_test_v1.5.tmj  | Wangio          | 32 | 16 |   0 |   0 |   10 | 180
            ultimate_test_v1.5.tmj  | Main Layer      | 32 | 16 |   0 |   0 |  175 | 57448
            ultimate_test_v1.5.tmj  | Terrain testing | 32 | 16 |   0 |   0 |   14 | 3191
            ultimate_test_v1.5.tmj  | Front Layer     | 32 | 16 |   0 |   0 |    8 | 2355
            """)
    void everyLayerIsRead(String file, String layer, int width, int height, int top, int left, int walls, long sum)
            throws IOException {
        MapFile map = MapFile.read(DATA.resolve(file), ReadOptions.DEFAULT.withLayer(layer));
        long sumOfPlaces = 0;
        for (Cell wall : map.maze().storedCells()) {
            sumOfPlaces += wall.row() * width + wall.col();
        }

        assertThat(map.maze().getWidth()).isEqualTo(width);
        assertThat(map.maze().getHeight()).isEqualTo(height);
        assertThat(map.origin()).isEqualTo(new Cell(top, left));
        assertThat(map.maze().getStoredCellCount()).isEqualTo(walls);
        assertThat(sumOfPlaces).isEqualTo(sum);
    }

    @Test
    void aStaggeredMapBringsItsMoves() throws IOException {
        MapFile map = MapFile.read(
                DATA.resolve("isometric_staggered_grass_and_water.tmx"), ReadOptions.DEFAULT.withLayer("Tile Layer 1"));

        assertThat(map.moves()).contains(Moves.STAGGERED_ODD_ROWS);
        assertThat(map.maze().storedCells()).hasSize(1250);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            orthogonal-outside.tmx | --layer: 'Ground', 'Fringe'
            desert.tmx             | --walls none. The tiles are 1, 2, 3,
            desert.tsx             | this is a Tiled tileset
            demo-tileset.json      | this is a Tiled tileset
            """)
    void othersAreRefusedByName(String file, String message) {
        assertThatThrownBy(() -> MapFile.read(DATA.resolve(file))).hasMessageContaining(message);
    }
}
