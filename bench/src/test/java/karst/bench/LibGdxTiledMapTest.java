package karst.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.ImageResolver;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTileSet;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.XmlReader.Element;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import org.junit.jupiter.api.Test;

/** Holds the manual's rule for y against libGDX's own reading of the sample Tiled map. */
class LibGdxTiledMapTest {
    private static final Path VILLAGE = Path.of(System.getProperty("karst.root"), "examples/tiled/village.tmx");

    /** Loads no image, and so needs no screen. */
    private static final class HeadlessLoader extends TmxMapLoader {
        TiledMap read(FileHandle file) {
            root = xml.parse(file);
            return loadTiledMap(file, new Parameters(), name -> new TextureRegion());
        }

        @Override
        @SuppressWarnings("UnusedVariable")
        protected void addStaticTiles(
                FileHandle tmxFile,
                ImageResolver images,
                TiledMapTileSet tileSet,
                Element element,
                Array<Element> tiles,
                String name,
                int firstGid,
                int tileWidth,
                int tileHeight,
                int spacing,
                int margin,
                String source,
                int offsetX,
                int offsetY,
                String imageSource,
                int imageWidth,
                int imageHeight,
                FileHandle image) {
            for (int id = 0; id < imageWidth / tileWidth; id++) {
                addStaticTiledMapTile(tileSet, new TextureRegion(), firstGid + id, 0, 0);
            }
        }
    }

    @Test
    void tileAtXAndYIsTheCellWithItsRowCountedFromTheTop() throws IOException {
        TiledMap theirs = new HeadlessLoader().read(new FileHandle(VILLAGE.toFile()));
        TiledMapTileLayer ground = (TiledMapTileLayer) theirs.getLayers().get("Ground");
        TiledMapTileLayer buildings = (TiledMapTileLayer) theirs.getLayers().get("Buildings");

        MapFile ours = MapFile.read(VILLAGE, ReadOptions.DEFAULT.withLayers(List.of("Ground", "Buildings")));

        for (int y = 0; y < ground.getHeight(); y++) {
            for (int x = 0; x < ground.getWidth(); x++) {
                TiledMapTile tile = ground.getCell(x, y).getTile();
                boolean isWall = tile.getProperties().containsKey("collides") || buildings.getCell(x, y) != null;
                double cost = tile.getProperties().get("cost", 1f, Float.class);
                int row = ours.maze().getHeight() - 1 - y;

                assertThat(ours.maze().isOpen(row, x)).isNotEqualTo(isWall);
                assertThat(ours.costs().orElseThrow().get(row, x)).isEqualTo(cost);
            }
        }
    }
}
