package karst.formats.tiled;

import static karst.formats.ReadOptions.DEFAULT;
import static karst.formats.tiled.TiledSample.link;
import static karst.formats.tiled.TiledSample.map;
import static karst.formats.tiled.TiledSample.object;
import static karst.formats.tiled.TiledSample.objects;
import static karst.formats.tiled.TiledSample.property;
import static karst.formats.tiled.TiledSample.set;
import static karst.formats.tiled.TiledSample.tile;
import static karst.formats.tiled.TiledSample.tiles;
import static karst.formats.tiled.TiledSample.tileset;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import karst.formats.Saved;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkedFilesTest extends TiledFixture {
    private static final TiledSample SOLID_TWO = tileset(tile(2, property("solid", true)));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "t.tsx",
                "sets/a b.tsx",
                "sets\\a b.tsx",
                "sets/../t.tsx",
                "C:\\Game\\t.tsx",
                "\\\\pc\\share\\t.tsx"
            })
    void tilesetIsFoundAndMayBeInEitherForm(String path) throws IOException {
        Files.createDirectory(folder.resolve("sets"));
        for (String text : SOLID_TWO.texts()) {
            Files.writeString(folder.resolve(path.contains("a b") ? "sets/a b.tsx" : "t.tsx"), text);

            assertThat(walls(map(3, 1, tileset(), link(5, path), tiles("a", "265"))))
                    .isEqualTo(".#.");
        }
    }

    @ParameterizedTest
    @EnumSource
    void encodingAndLineEndsOfATilesetDoNotMatter(Saved saved) throws IOException {
        for (String text : SOLID_TWO.texts()) {
            Files.write(folder.resolve("t"), saved.encode(text));

            assertThat(walls(map(2, 1, link(1, "t"), tiles("a", "12")))).isEqualTo(".#");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'tileproperties':{'1':{'solid':true}},'tiles':{'1':{'terrain':[0,0,0,0]}},'tilewidth':16}",
                "{'tiles':{'1':{'objectgroup':{'objects':[{'width':4,'height':4,'properties':{}}]}}}}",
                "{'tiles':[{'id':1,'properties':[{'name':'body','type':'class','value':{'solid':true}}]}]}",
                "<tileset><tile id='1'><properties><property name='wall'>1</property></properties></tile></tileset>",
                "<tileset><tile id='1'><properties><property name='body' type='class'><properties>"
                        + "<property name='solid' value='true'/></properties></property></properties></tile></tileset>"
            })
    void otherVersionsOfTiledAreRead(String tileset) throws IOException {
        Files.writeString(folder.resolve("t"), tileset.replace('\'', '"'));

        assertThat(walls(map(2, 1, link(1, "t"), tiles("a", "12")))).isEqualTo(".#");
    }

    @Test
    void unreadTilesetIsRefusedOnlyIfItIsNeeded() throws IOException {
        Files.createDirectory(folder.resolve("folder"));
        Files.writeString(folder.resolve("cut"), "<tileset><tile");
        Files.writeString(folder.resolve("other"), "{}");

        assertRefused(map(2, 1, link(1, "t.tsx"), tiles("a", "12")), "the tileset 't.tsx' is missing", "--walls");
        assertRefused(map(2, 1, SOLID_TWO, link(5, "t.tsx"), tiles("a", "25")), "the tileset 't.tsx' is missing");
        assertRefused(map(2, 1, link(1, "folder"), tiles("a", "12")), "not a regular file");
        assertRefused(map(2, 1, link(1, "cut"), tiles("a", "12")), "cut:1: the XML is cut off");
        assertRefused(map(2, 1, link(1, "other"), tiles("a", "12")), "not a Tiled tileset");
        assertThat(read(map(2, 1, link(1, "t.tsx"), tiles("a", "1.")), DEFAULT).interpretation())
                .contains("walls are all tiles in layer 'a'; the tileset 't.tsx' is missing");
    }

    @Test
    void templateGivesWhatAnObjectLeavesUnsaid() throws IOException {
        Files.createDirectory(folder.resolve("kit"));
        Files.writeString(folder.resolve("t.tsx"), SOLID_TWO.texts().get(0));
        Files.writeString(
                folder.resolve("kit/bar.tx"), "<template><object type='wall' width='32' height='16'/></template>");
        Files.writeString(folder.resolve("kit/rock.tj"), """
                {"object": {"gid": 2, "width": 16, "height": 16}, "tileset": {"firstgid": 1, "source": "../t.tsx"}}""");
        TiledSample things = objects(
                "Things",
                object(0, 0, set("template", "kit/bar.tx")),
                object(0, 16, set("template", "kit/bar.tx", "width", 16)),
                object(32, 0, set("template", "kit/bar.tx"), property("solid", false)),
                object(48, 32, set("template", "kit/rock.tj")));

        assertThat(walls(map(4, 2, link(7, "t.tsx"), things))).isEqualTo("##../#..#");
        assertThat(walls(map(4, 2, things))).isEqualTo("##../#..#");
        assertThat(walls(map(4, 2, link(7, "t.tsx"), things), DEFAULT.withWalls("8")))
                .isEqualTo("..../...#");
        assertRefused(map(1, 1, objects("Walls", object(0, 0, set("template", "no.tx")))), "'no.tx' is missing");
    }
}
