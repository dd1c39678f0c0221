package karst.formats.tiled;

import static karst.formats.Mazes.drawn;
import static karst.formats.ReadOptions.DEFAULT;
import static karst.formats.tiled.TiledSample.box;
import static karst.formats.tiled.TiledSample.group;
import static karst.formats.tiled.TiledSample.map;
import static karst.formats.tiled.TiledSample.object;
import static karst.formats.tiled.TiledSample.objects;
import static karst.formats.tiled.TiledSample.property;
import static karst.formats.tiled.TiledSample.set;
import static karst.formats.tiled.TiledSample.shaped;
import static karst.formats.tiled.TiledSample.shapes;
import static karst.formats.tiled.TiledSample.tile;
import static karst.formats.tiled.TiledSample.tiles;
import static karst.formats.tiled.TiledSample.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import karst.formats.Ambiguity;
import karst.formats.FormatException;
import karst.formats.MapFile;
import karst.maze.Cell;
import karst.path.CostMap;
import karst.path.Moves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WallRuleTest extends TiledFixture {
    private static final TiledSample SOLID_TWO = tileset(tile(2, property("collides", true)));
    private static final TiledSample GROUND = tiles("Ground", "111");

    @ParameterizedTest
    @CsvSource({
        "collides,true",
        "Solid,true",
        "blocked,''",
        "isWall,1",
        "is_solid,yes",
        "walkable,false",
        "canWalk,False",
        "passable,0",
        "ge_collide,true",
        "blocks_movement,true",
        "not_walkable,true",
        "type,wall"
    })
    void propertyMarksATile(String name, String value) throws IOException {
        assertThat(walls(map(3, 1, tileset(tile(2, property(name, value))), tiles("Ground", "123"))))
                .isEqualTo(".#.");
    }

    @ParameterizedTest
    @CsvSource({"collides,false", "walkable,true", "blocksSight,true", "wall_height,3", "trigger,false"})
    void otherPropertiesMarkNoWall(String name, String value) throws IOException {
        TiledSample tileset = tileset(tile(2, property("solid", true)), tile(3, property(name, value)));

        assertThat(walls(map(3, 1, tileset, tiles("Ground", "123")))).isEqualTo(".#.");
    }

    @Test
    void propertyCountsBeforeClassAndClassBeforeShape() throws IOException {
        TiledSample shape = shapes(box(0, 0, 16, 2));
        TiledSample tileset = tileset(
                tile(2, shape),
                tile(3, set("class", "Wall")),
                tile(4, set("type", "Wall"), property("solid", false)),
                tile(5, set("type", "Coin"), shape),
                tile(6, shapes(object(8, 8, shaped("point")), box(0, 0, 16, 16, property("sensor", true)))));

        MapFile level = read(map(6, 1, tileset, tiles("Ground", "123456")), DEFAULT);

        assertThat(drawn(level.maze())).isEqualTo(".##...");
        assertThat(level.interpretation())
                .contains("walls are tiles 2-3 (by collision shape or class) in layer 'Ground'");
    }

    @ParameterizedTest
    @CsvSource({
        "Walls,##.",
        "wall_2,##.",
        "GroundCollision,##.",
        "OBSTACLES,##.",
        "Collision Player,##.",
        "Walls of the start room,##.",
        "Not walkable,##.",
        "No shadow,#..",
        "Wall decor top,#..",
        "Wall shadows,#..",
        "No collision,#..",
        "Wallpaper,#.."
    })
    void nameMarksALayerOrItsGroup(String name, String expected) throws IOException {
        TiledSample ground = tiles("Ground", "211");

        assertThat(walls(map(3, 1, SOLID_TWO, ground, tiles(name, ".1.")))).isEqualTo(expected);
        assertThat(walls(map(3, 1, SOLID_TWO, ground, group(name, tiles("a", ".1.")))))
                .isEqualTo(expected);
    }

    @Test
    void wallsOfAllLayersAddUpEvenIfHidden() throws IOException {
        TiledSample level = map(
                5,
                1,
                SOLID_TWO,
                tiles("Ground", "21111"),
                tiles("Rocks", ".1...", property("collides", true), set("visible", false)),
                tiles("Roof", "..2..", property("collides", false)),
                objects("Things", box(48, 0, 16, 16, set("type", "wall")), box(64, 0, 16, 16, set("name", "shop"))));

        assertThat(walls(level)).isEqualTo("##.#.");
        assertThat(read(level, DEFAULT).interpretation().orElseThrow()).contains("hidden layer 'Rocks'");
    }

    @Test
    void marksSayWhichTilesOfALayerOfWallsAreWallsOnlyIfItCoversTheMap() throws IOException {
        TiledSample sparse = map(3, 1, SOLID_TWO, GROUND, tiles("Collision", "32."));
        TiledSample full = map(3, 1, SOLID_TWO, tiles("a", "121", property("solid", true)));

        assertThat(walls(sparse)).isEqualTo("##.");
        assertThat(walls(sparse, DEFAULT.withLayer("Collision"))).isEqualTo("##.");
        assertThat(walls(full)).isEqualTo(".#.");
        assertThat(walls(full, DEFAULT.withLayer("a"))).isEqualTo(".#.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"100", "high"})
    void costInTheFileOpensNoWall(String cost) throws IOException {
        TiledSample priced = tileset(tile(2, property("cost", cost)));

        assertThat(walls(map(3, 1, priced, GROUND, tiles("Walls", ".2.")))).isEqualTo(".#.");
        assertThat(walls(map(3, 1, priced, GROUND, tiles("a", ".2.")), DEFAULT.withLayer("a")))
                .isEqualTo(".#.");
        assertThat(noteOn(map(3, 1, priced, tiles("a", ".2."))))
                .isEqualTo("walls are all tiles in layer 'a'; the costs of the walls in layer 'a' are ignored");
    }

    @ParameterizedTest
    @CsvSource({
        "player house,##.",
        "enemy tower,##.",
        "Item shop,##.",
        "house of the player,##.",
        "exit wall,##.",
        "player,#..",
        "Spawn point 2,#..",
        "north_exit,#..",
        "warp to town,#.."
    })
    void openWordOpensOnlyWhatItNames(String name, String expected) throws IOException {
        TiledSample level =
                map(3, 1, GROUND, objects("Collision", box(0, 0, 16, 16), box(16, 0, 16, 16, set("name", name))));

        assertThat(walls(level)).isEqualTo(expected);
        assertThat(noteOn(level).endsWith("1 object in layer 'Collision' is marked as open"))
                .isEqualTo(expected.equals("#.."));
        assertThat(walls(level, DEFAULT.withLayer("Collision"))).isEqualTo("##.");
    }

    @Test
    void layerOfWallsWithOnlyOpenThingsIsAskedAbout() throws IOException {
        TiledSample level = map(3, 1, tileset(tile(2, property("solid", false))), GROUND, tiles("Walls", ".2."));

        assertRefused(level, "--layer: 'Ground', 'Walls'");
        assertThat(walls(level, DEFAULT.withLayer("Walls"))).isEqualTo(".#.");
        assertRefused(map(3, 1, GROUND, objects("Walls", box(0, 0, 16, 16, set("name", "exit")))), "--layer");
    }

    @Test
    void strayMarkCancelsNoOtherWall() throws IOException {
        TiledSample hitBox = tileset(tile(2, shapes(box(0, 0, 16, 16))));
        TiledSample buildings = tiles("Buildings", ".3.");

        assertThat(walls(map(3, 1, SOLID_TWO, tiles("a", "1..")))).isEqualTo("#..");
        assertThat(walls(map(5, 1, hitBox, tiles("a", "1.2..")))).isEqualTo("#.#..");
        assertRefused(map(3, 1, SOLID_TWO, GROUND, buildings), "'Buildings'");
        assertRefused(map(3, 1, GROUND, buildings, objects("Collision")), "'Buildings'");
        assertRefused(
                map(3, 1, GROUND, buildings, objects("a", box(0, 0, 16, 16, set("name", "secret wall")))),
                "'Buildings'");
    }

    @Test
    void loneLayerWithFloorInItGoesByItsMarksOrIsAskedAbout() throws IOException {
        TiledSample hitBox = tileset(tile(2, shapes(box(0, 0, 16, 16))));
        TiledSample mud = tileset(tile(2, property("cost", 5)));

        assertThat(walls(map(5, 1, SOLID_TWO, tiles("a", "2112.")))).isEqualTo("#..#.");
        assertThat(walls(map(5, 1, hitBox, tiles("Ground", "2112.")))).isEqualTo("#..#.");
        assertRefused(map(5, 1, hitBox, tiles("a", "2112.")), "--walls");
        assertRefused(map(5, 1, mud, tiles("a", "2222.")), "--walls");
        assertRefused(map(5, 1, mud, tiles("a", "12...")), "--walls");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Floor", "ground", "Paths", "Dungeon floor 2", "Walkable"})
    void loneFloorWithHolesIsAskedAbout(String name) throws IOException {
        TiledSample level = map(3, 1, tiles(name, "1.1"));
        Path file = level.write(folder).get(0);
        FormatException refusal = catchThrowableOfType(FormatException.class, () -> MapFile.read(file));
        Ambiguity question = refusal.ambiguity().orElseThrow();

        assertThat(refusal).hasMessageEndingWith("0 stands for the cells without a tile");
        assertThat(question.choices()).containsExactly("Tile 1 (2 cells)", "The cells without a tile");
        assertThat(walls(level, question.resolve(DEFAULT, List.of(0)))).isEqualTo("#.#");
        assertThat(walls(level, question.resolve(DEFAULT, List.of(1)))).isEqualTo(".#.");
    }

    @Test
    void wallsThatBlockNoCellAreNotCalledWalls() throws IOException {
        TiledSample border = objects("Collision", object(0, 0, shaped("polyline", "0,0 48,0 48,16 0,16 0,0")));

        assertThat(noteOn(map(3, 1, GROUND, border)))
                .isEqualTo("there are no walls: no cell is blocked by 1 object in layer 'Collision'");
        assertThat(noteOn(map(3, 1, GROUND, objects("Collision"))))
                .isEqualTo("there are no walls; layer 'Collision' has no wall");
        assertRefused(map(3, 1, GROUND, tiles("Buildings", ".2."), border), "'Buildings'");
    }

    @Test
    void loneLayerIsWallsIfItLeavesRoomToWalk() throws IOException {
        TiledSample crate = objects("Things", box(32, 0, 16, 16, property("solid", true)));
        TiledSample spawn = objects("Things", box(32, 0, 16, 16, set("name", "spawn")));

        assertThat(walls(map(3, 1, tiles("Level", "1.."), spawn))).isEqualTo("#..");
        assertThat(walls(map(3, 1, tiles("Level", "1.."), crate))).isEqualTo("#.#");
        assertThat(walls(map(3, 1, objects("Level", box(0, 0, 16, 16))))).isEqualTo("#..");
        assertThat(walls(map(3, 1, tileset(tile(1, property("walkable", true))), tiles("a", "121"))))
                .isEqualTo(".#.");
    }

    @Test
    void mapThatMarksWallsButUsesNoneIsOpen() throws IOException {
        assertThat(walls(map(3, 1, SOLID_TWO, GROUND))).isEqualTo("...");
        assertThat(walls(map(3, 1, GROUND, objects("Collision")))).isEqualTo("...");
    }

    @Test
    void twoReadingsAreRefused() throws IOException {
        assertRefused(map(3, 1, tiles("Ground", "717")), "--walls", "The tiles are 1, 7; the commonest is 7");
        assertRefused(map(3, 1, GROUND, tiles("Collision", "121")), "--walls", "The tiles are 1, 2;");
        assertRefused(map(30, 1, tiles("Ground", "12".repeat(14) + "1.")), "--walls");
        assertRefused(map(3, 1, tiles("a", "1.."), objects("b", box(32, 0, 16, 16))), "--layer: 'a', 'b'");
        assertRefused(map(3, 1, tileset(tile(1, property("cost", 1))), tiles("a", "121")), "--walls");
    }

    @Test
    void everyAnswerToTheQuestionSettlesIt() throws IOException {
        TiledSample level = map(4, 1, tiles("a", "1211"), tiles("a", "..3."), objects("a", box(48, 0, 16, 16)));
        Path file = level.write(folder).get(0);
        Ambiguity question = catchThrowableOfType(FormatException.class, () -> MapFile.read(file))
                .ambiguity()
                .orElseThrow();

        assertThat(question.choices())
                .containsExactly(
                        "All of layer 'a' (1 tile)",
                        "All of layer 'a' (1 object)",
                        "Tile 1 (3 cells)",
                        "Tile 2 (1 cell)");
        assertThat(walls(level, question.resolve(DEFAULT, List.of()))).isEqualTo("....");
        assertThat(walls(level, question.resolve(DEFAULT, List.of(0)))).isEqualTo("..#.");
        assertThat(walls(level, question.resolve(DEFAULT, List.of(1, 3)))).isEqualTo(".#.#");
        assertThat(walls(level, question.resolve(DEFAULT, List.of(0, 2)))).isEqualTo("#.##");
    }

    @Test
    void callerOverridesTheFile() throws IOException {
        TiledSample level =
                map(4, 1, SOLID_TWO, tiles("a", "123."), tiles("b", "3..."), objects("Walls", box(48, 0, 16, 16)));

        assertThat(walls(level)).isEqualTo(".#.#");
        assertThat(walls(level, DEFAULT.withWalls("3"))).isEqualTo("#.#.");
        assertThat(walls(level, DEFAULT.withWalls("0"))).isEqualTo("...#");
        assertThat(walls(level, DEFAULT.withWalls("none"))).isEqualTo("....");
        assertThat(walls(level, DEFAULT.withWalls("3").withLayer("a"))).isEqualTo("..#.");
        assertThat(walls(level, DEFAULT.withLayers(List.of("b", "walls")))).isEqualTo("#..#");
        assertThat(walls(level, DEFAULT.withTileCost("2", 9))).isEqualTo("...#");
        assertThatThrownBy(() -> walls(level, DEFAULT.withWalls("#"))).hasMessageContaining("not a list of tile ids");
    }

    @Test
    void topmostCostCountsAndTheCallersComesFirst() throws IOException {
        TiledSample tileset = tileset(tile(2, property("cost", 5)), tile(3, property("moveCost", "0,5")));
        TiledSample level =
                map(4, 1, tileset, tiles("a", "1221"), tiles("b", "..3."), tiles("c", "...1", property("cost", 7)));

        assertThat(costsOf(read(level, DEFAULT))).containsExactly(1, 5, 0.5, 7);
        assertThat(costsOf(read(level, DEFAULT.withTileCost("1-2", 3)))).containsExactly(3, 3, 0.5, 3);
        assertThat(read(level, DEFAULT)
                        .finder(Moves.FOUR)
                        .find(new Cell(0, 0), new Cell(0, 3))
                        .cost())
                .isEqualTo(12.5);
        assertThat(costsOf(read(
                        map(3, 1, tiles("a", "1.2")), DEFAULT.withWalls("2").withTileCost("0", 4))))
                .containsExactly(1, 4, 1);
        assertRefused(map(2, 1, tileset(tile(2, property("cost", -1))), tiles("a", "12")), "tile 2", "costs '-1'");
    }

    @Test
    void offsetsOfLayersAndGroupsAddUp() throws IOException {
        TiledSample walls = tiles("Walls", "1..1/....", set("offsetx", -16, "offsety", 15));

        assertThat(walls(map(4, 2, group("a", set("offsetx", 48), walls)))).isEqualTo("..../..#.");
        assertThat(walls(map(3, 1, GROUND, objects("Walls", set("offsetx", 32), box(0, 0, 16, 16)))))
                .isEqualTo("..#");
        assertThat(walls(map(4, 2, tiles("Walls", "1.../....", set("offsetx", 1e300)))))
                .isEqualTo("..../....");

        MapFile infinite = read(map(4, 2, set("infinite", true), walls), DEFAULT);
        assertThat(drawn(infinite.maze())).isEqualTo("#..#/....");
        assertThat(infinite.origin()).isEqualTo(new Cell(1, -1));
    }

    private String noteOn(TiledSample level) throws IOException {
        return read(level, DEFAULT).interpretation().orElseThrow();
    }

    private static double[] costsOf(MapFile level) {
        CostMap costs = level.costs().orElseThrow();
        double[] row = new double[costs.getWidth()];
        Arrays.setAll(row, col -> costs.get(0, col));
        return row;
    }
}
