package karst.formats.tiled;

import static karst.formats.Mazes.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import karst.formats.FormatException;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import org.junit.jupiter.api.io.TempDir;

/** Reads samples in both of Tiled's forms, which must agree. */
abstract class TiledFixture {
    @TempDir
    Path folder;

    MapFile read(TiledSample map, ReadOptions options) throws IOException {
        List<Path> files = map.write(folder);
        MapFile xml = MapFile.read(files.get(0), options);
        MapFile json = MapFile.read(files.get(1), options);
        assertThat(drawn(json.maze())).isEqualTo(drawn(xml.maze()));
        assertThat(json.interpretation()).isEqualTo(xml.interpretation());
        assertThat(json.moves()).isEqualTo(xml.moves());
        return json;
    }

    String walls(TiledSample map) throws IOException {
        return walls(map, ReadOptions.DEFAULT);
    }

    String walls(TiledSample map, ReadOptions options) throws IOException {
        return drawn(read(map, options).maze());
    }

    void assertRefused(TiledSample map, String... phrases) throws IOException {
        for (Path file : map.write(folder)) {
            assertThatThrownBy(() -> MapFile.read(file))
                    .isInstanceOf(FormatException.class)
                    .hasMessageContainingAll(phrases);
        }
    }
}
