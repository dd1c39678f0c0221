package karst.formats.tiled;

import static karst.formats.Mazes.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.formats.FormatException;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import karst.formats.Samples;
import karst.formats.Saved;
import karst.maze.Cell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledMapTest {
    private static final List<String> INFINITE = List.of(Samples.INFINITE_TMX, Samples.INFINITE_TMJ);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void everyTileIsAWallHoweverItIsFlipped(String compression) throws IOException {
        int[] tiles = {0, 0x8000_0001, 7, 0xF000_0000};

        assertThat(drawn(read(Samples.tmx(2, compression, tiles)).maze())).isEqualTo(".#/#.");
        assertThat(drawn(read(Samples.tmj(2, compression, tiles)).maze())).isEqualTo(".#/#.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Walls", "Cellar/Walls", "walls", "#2"})
    void infiniteMapCoversAllItsLayersAndKeepsItsOrigin(String layer) throws IOException {
        for (String text : INFINITE) {
            MapFile map = read(text, layer);

            assertThat(drawn(map.maze())).isEqualTo("#..../...#.");
            assertThat(map.origin()).isEqualTo(new Cell(-1, -2));
        }
    }

    @ParameterizedTest
    @EnumSource
    void encodingAndLineEndsDoNotMatter(Saved saved) throws IOException {
        for (String text : INFINITE) {
            Path file = Files.write(folder.resolve("f"), saved.encode(text));

            assertThat(drawn(MapFile.read(file, ReadOptions.DEFAULT.withLayer("Walls"))
                            .maze()))
                    .isEqualTo("#..../...#.");
        }
    }

    @Test
    void chunksFarApartCostOnlyTheirTiles() throws IOException {
        MapFile map =
                read(Samples.INFINITE_TMX.replace("x=\"-2\" y=\"-1\"", "x=\"-2000000000\" y=\"-2000000000\""), "Walls");

        assertThat(map.maze().storedCells())
                .containsExactlyInAnyOrder(new Cell(0, 0), new Cell(2_000_000_000, 2_000_000_001));
    }

    @Test
    void doubtAboutTheLayerListsTheLayers() {
        for (String text : INFINITE) {
            assertThatThrownBy(() -> read(text.replace("Walls", "Rock")))
                    .hasMessageContaining("nothing says what a wall is")
                    .hasMessageEndingWith("--layer: 'Floor', 'Cellar/Rock'");
            assertThatThrownBy(() -> read(text, "Roof"))
                    .hasMessageContainingAll("no tile layer is called 'Roof'", "'Floor'");
        }
        assertThatThrownBy(() -> read("<map width='1' height='1'><layer name='a'/><layer name='a'/></map>", "a"))
                .hasMessageContainingAll("2 tile layers are called 'a'", "'#1' for 'a', '#2' for 'a'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <map orientation='triangular'/>                                | : this map is 'triangular'
            {"layers":[],"orientation":"spherical"}                        | : this map is 'spherical'
            <map/>                                                         | : the map has no tile layer
            <svg/>                                                         | : this is XML, but not a Tiled map
            {"a":1}                                                        | : this is JSON, but not a Tiled map
            <map><layer>                                                   | :1: the XML is cut off or damaged
            {"layers":[{"data":[1,                                         | :1: the JSON is cut off or damaged
            <map width='x'/>                                               | :1: width 'x' is not a whole number
            <map><layer><data encoding='csv'>1,-2</data></layer></map>     | :1: '-2' is not the number of a tile
            {"layers":[{"name":"a","width":2,"height":2,"data":[1]}]}      | :1: layer 'a' has 1 tile, expected 2 x 2
            {"layers":[{"name":"a","width":-2,"height":2,"data":[1]}]}     | :1: layer 'a' has an impossible size
            {"layers":[{"name":"a","width":1,"height":1,"data":"?"}]}      | :1: layer 'a' is damaged
            <!DOCTYPE map [<!ENTITY a 'b'>]><map orientation='&a;'/>       | :1: the XML is damaged, or has a DTD
            <!DOCTYPE map [<!ENTITY                                        | :1: the XML is damaged, or has a DTD
            <?xml version='1.0'?><map><a></b>      | :1: the XML is cut off or damaged at character 32
            """)
    void damageIsNamed(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith(folder.resolve("f") + message);
    }

    @Test
    void bombsAndLiesAreRefused() {
        assertThatThrownBy(() -> read(Samples.tmx(2, "zlib", new int[1 << 20])))
                .hasMessageContaining("more than 4 tiles");
        assertThatThrownBy(() -> read(Samples.tmx(16_000, "gzip", 1))).hasMessageContaining("has 1 tile, expected");
        assertThatThrownBy(() -> read(Samples.tmj(2_000_000_000, "zlib", 1))).hasMessageContaining("limit of 1 GiB");
        assertThatThrownBy(() -> read(Samples.tmj(1, "lzma", 1))).hasMessageContaining("compressed with 'lzma'");
    }

    @Test
    void quotesInPropertiesAreNotCountedAsEntities() throws IOException {
        String property = "<properties><property name='a' value='" + "&quot;".repeat(150_000) + "'/></properties>";

        assertThat(drawn(read(Samples.tmx(2, "", 1, 0, 0, 0).replace("<map>", "<map>" + property))
                        .maze()))
                .isEqualTo("#./..");
    }

    @Test
    void nestingStopsAtAHundred() throws IOException {
        String tmx = Samples.tmx(1, "", 0);
        String tmj = Samples.tmj(1, "", 0);

        read(tmx.replace("<map>", "<map>" + "<a>".repeat(99) + "</a>".repeat(99)));
        read(tmj.replaceFirst("\\{", "{\"a\":" + "[".repeat(99) + "]".repeat(99) + ","));
        assertThatThrownBy(() -> read("<map>" + "<group>".repeat(100))).hasMessageEndingWith("limit of 100");
        assertThatThrownBy(() -> read("{\"a\":" + "[".repeat(100))).hasMessageEndingWith("limit of 100");
    }

    private MapFile read(String text) throws IOException {
        return MapFile.read(Files.writeString(folder.resolve("f"), text));
    }

    private MapFile read(String text, String layer) throws IOException {
        return MapFile.read(Files.writeString(folder.resolve("f"), text), ReadOptions.DEFAULT.withLayer(layer));
    }
}
