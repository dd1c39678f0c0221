package karst.formats.tiled;

import static karst.formats.ReadOptions.DEFAULT;
import static karst.formats.tiled.TiledSample.box;
import static karst.formats.tiled.TiledSample.group;
import static karst.formats.tiled.TiledSample.image;
import static karst.formats.tiled.TiledSample.link;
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
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import karst.formats.FormatException;
import karst.formats.MapFile;
import karst.formats.Samples;
import karst.path.CostMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded random maps against a plain model of them, and seeded damage to maps, tilesets and templates. */
class TiledFuzzTest extends TiledFixture {
    private static final int ROUNDS = Integer.getInteger("karst.rounds", 300);
    private static final Pattern TOKEN = Pattern.compile("-?[0-9.]+|[A-Za-z]+|[^A-Za-z0-9\\s]");
    private static final List<String> TELLING = List.of(
            "0",
            "-1",
            "2147483647",
            "-2147483648",
            "4294967295",
            "1e308",
            "1e-320",
            "NaN",
            "null",
            "true",
            "[]",
            "{}",
            "\"\"",
            "",
            "layers",
            "data",
            "chunk",
            "properties",
            "object",
            "tileset",
            "isometric",
            "\033",
            "\\u0000");

    @Test
    void randomLayersAgreeWithAPlainModel() throws IOException {
        TiledSample tileset = tileset(tile(2, property("solid", true)), tile(300, property("cost", 4)));
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            int width = random.nextInt(1, 150);
            int[] expected = new int[width * 4];
            List<TiledSample> parts = new ArrayList<>(List.of(tileset));
            for (int layer = random.nextInt(3); layer >= 0; layer--) {
                int down = random.nextInt(-1, 2);
                int across = random.nextInt(-3, 4);
                int[] gids = new int[expected.length];
                int tile = 1;
                for (int cell = 0; cell < gids.length; cell++) {
                    tile = random.nextInt(4) > 0 ? tile : List.of(0, 1, 2, 300).get(random.nextInt(4));
                    gids[cell] = tile | (random.nextInt(5) > 0 ? 0 : random.nextInt(16) << 28);
                    int row = cell / width + down;
                    int col = cell % width + across;
                    if (tile > 1 && row >= 0 && row < 4 && col >= 0 && col < width) {
                        expected[row * width + col] |= tile == 2 ? 1 : 2;
                    }
                }
                parts.add(tiles("a", width, gids, set("offsetx", 16 * across, "offsety", 16 * down)));
            }

            MapFile level = read(map(width, 4, parts.toArray(TiledSample[]::new)), DEFAULT);

            CostMap costs = level.costs().orElse(new CostMap(width, 4));
            int[] found = new int[expected.length];
            Arrays.setAll(
                    found,
                    cell -> (level.maze().isOpen(cell / width, cell % width) ? 0 : 1)
                            | (costs.get(cell / width, cell % width) == 4 ? 2 : 0));
            assertThat(found).as("seed " + seed).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource({"0,map", "1,map", "0,tileset", "1,tileset", "0,template", "1,template"})
    void damagedFileIsReadOrRefusedInOneLine(int form, String victim) throws IOException {
        TiledSample tileset = tileset(
                tile(1, property("cost", 2)), tile(2, image(32, 32), shapes(box(1, 2, 20, 9, shaped("ellipse")))));
        TiledSample level = map(
                3,
                2,
                set("infinite", true, "orientation", "orthogonal"),
                link(1, "tileset"),
                group("g", set("offsetx", 16), tiles("a", "121/.13")),
                objects(
                        "Walls",
                        object(3, 4, shaped("polygon", "0,0 9,30 40,2"), set("rotation", 30)),
                        object(20, 20, set("template", "template")),
                        box(0, 16, 16, 16, set("gid", 2))));
        String object =
                box(0, 0, 5, 30, set("gid", 1), property("solid", true)).texts().get(form);
        Files.writeString(folder.resolve("map"), level.texts().get(form));
        Files.writeString(folder.resolve("tileset"), tileset.texts().get(form));
        Files.writeString(
                folder.resolve("template"),
                form == 0 ? "<template>" + object + "</template>" : "{\"object\":" + object + "}");
        assertThat(MapFile.read(folder.resolve("map")).interpretation().orElseThrow())
                .endsWith("tiles have costs");

        String sound = Files.readString(folder.resolve(victim));
        Random random = new Random(form);
        for (int round = 0; round < ROUNDS; round++) {
            String text = damaged(random.nextBoolean() ? sound : damaged(sound, random), random);
            Files.writeString(folder.resolve(victim), text);
            assertReadOrRefused(text);
        }
    }

    @Test
    void damagedZstandardIsReadOrRefusedInOneLine() throws IOException {
        Random random = new Random(1);
        String sound = Samples.base64("zstd", random.ints(900, 0, 9).toArray());
        for (int round = 0; round < ROUNDS; round++) {
            byte[] packed = Base64.getDecoder().decode(sound);
            packed[random.nextInt(random.nextBoolean() ? 24 : packed.length)] = (byte) random.nextInt();
            String text = Samples.tmx(30, "zstd")
                    .replace(Samples.base64("zstd"), Base64.getEncoder().encodeToString(packed));
            Files.writeString(folder.resolve("map"), text);
            assertReadOrRefused(text);
        }
    }

    private void assertReadOrRefused(String label) {
        Throwable thrown = catchThrowable(() -> MapFile.read(folder.resolve("map")));
        if (thrown != null) {
            assertThat(thrown).as(label).isInstanceOf(FormatException.class).hasMessageMatching("\\P{Cc}*");
        }
    }

    private static String damaged(String text, Random random) {
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        List<MatchResult> numbers = tokens.stream()
                .filter(token -> token.group().matches(".*[0-9]"))
                .toList();
        List<MatchResult> targets = random.nextBoolean() ? tokens : numbers;
        MatchResult target = targets.get(random.nextInt(targets.size()));
        String other = random.nextInt(3) == 0
                ? tokens.get(random.nextInt(tokens.size())).group()
                : TELLING.get(random.nextInt(TELLING.size()));
        return text.substring(0, target.start()) + other + text.substring(target.end());
    }
}
