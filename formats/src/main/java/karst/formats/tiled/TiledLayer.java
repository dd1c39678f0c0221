package karst.formats.tiled;

import static karst.formats.file.InvalidFileException.quote;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A layer of a Tiled map: of tiles, of objects, or a group of other layers. */
final class TiledLayer {
    static final String TILES = "tilelayer";
    static final String OBJECTS = "objectgroup";

    final @Nullable TiledLayer group;
    final TiledTraits traits = new TiledTraits();

    /** As JSON spells it. */
    String type;

    String name = "";
    String compression = "";
    boolean isHidden;

    /** In pixels on the screen. */
    double offsetX;

    double offsetY;

    /** The chunks of an infinite map; otherwise one chunk, the whole layer. */
    final List<TileChunk> chunks = new ArrayList<>();

    final List<TiledObject> objects = new ArrayList<>();

    private @Nullable TileCensus census;

    TiledLayer(String type, @Nullable TiledLayer group) {
        this.type = type;
        this.group = group;
    }

    /** Takes on the traits, offset and visibility of its group, which must have done so already. */
    void inheritFromGroup() {
        if (group != null) {
            traits.byName = traits.byLabel().or(group.traits.byLabel());
            traits.byClass = traits.byName;
            traits.inherit(group.traits);
            offsetX += group.offsetX;
            offsetY += group.offsetY;
            isHidden |= group.isHidden;
        }
    }

    boolean holdsTiles() {
        return type.equals(TILES);
    }

    /** Returns its name behind those of its groups, as in {@code Cellar/Walls}. */
    String path() {
        return group == null ? name : group.path() + "/" + name;
    }

    /** Compares its {@link #path} with a text, in no more time than that text is long. */
    boolean hasPath(String path, boolean ignoreCase) {
        int start = path.length() - name.length();
        if (!path.regionMatches(ignoreCase, start, name, 0, name.length())) {
            return false;
        }
        return group == null
                ? start == 0
                : path.startsWith("/", start - 1) && group.hasPath(path.substring(0, start - 1), ignoreCase);
    }

    /** Tells whether it has a shape of which nothing says what it is for, so that it may be a wall. */
    boolean hasUnexplainedShapes() {
        return traits.passability() == Passability.UNSAID
                && objects.stream()
                        .anyMatch(object -> object.traits.isBlank
                                && object.gid == 0
                                && object.template.isEmpty()
                                && object.hasExtent());
    }

    /** Counts its tiles at the first call, so a layer that nobody asks about is never unpacked. */
    TileCensus census(TiledMap map) throws IOException {
        if (census == null) {
            census = TileCensus.of(this, map);
        }
        return census;
    }

    boolean hasTile(TiledMap map, Predicate<Integer> test) throws IOException {
        return census(map).gids().stream().anyMatch(test);
    }

    @Override
    public String toString() {
        return (isHidden ? "hidden layer " : "layer ") + quote(path());
    }
}
