package karst.formats.tiled;

import static java.util.stream.Collectors.toSet;
import static karst.formats.tiled.Passability.OPEN;
import static karst.formats.tiled.Passability.UNSAID;
import static karst.formats.tiled.Passability.WALL;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import karst.formats.map.ReadSettings;
import karst.formats.map.SymbolSet;
import karst.formats.tiled.LayerWalls.Basis;

/**
 * Decides which tiles and objects of a map are walls. The first of these that applies counts:
 *
 * <ol>
 *   <li>The caller lists the tiles, or names the layers.
 *   <li>The file marks tiles, objects or layers, in the words of {@link TiledConventions}.
 *   <li>There is one layer, and it leaves room to walk: all that is in it is a wall.
 *   <li>The file describes its ground, and has no walls.
 * </ol>
 *
 * <p>Any other map is refused with a {@link WallQuestion}.
 */
final class WallRule {
    private final TiledMap map;
    private final ReadSettings settings;
    private final TileCosts costs;

    WallRule(TiledMap map, ReadSettings settings, TileCosts costs) {
        this.map = map;
        this.settings = settings;
        this.costs = costs;
    }

    /** Returns an entry for each layer that was looked at, even if it has no wall. */
    List<LayerWalls> decide() throws IOException {
        Set<TiledLayer> named = new LayerNames(map).find(settings.layers());
        SymbolSet listed = settings.walls();
        if (listed != null) {
            return listed(listed, named);
        }
        List<LayerWalls> walls = new ArrayList<>();
        for (TiledLayer layer : named.isEmpty() ? map.layers : named) {
            walls.add(named.isEmpty() ? byMarks(layer) : inLayerOfWalls(layer));
        }
        return named.isEmpty() ? settled(walls) : walls;
    }

    /** Listed tiles are looked for in the named tile layers, or else everywhere. */
    private List<LayerWalls> listed(SymbolSet listed, Set<TiledLayer> named) throws IOException {
        boolean everywhere = named.stream().noneMatch(TiledLayer::holdsTiles);
        List<LayerWalls> walls = new ArrayList<>();
        for (TiledLayer layer : map.layers) {
            if (named.contains(layer) && !layer.holdsTiles()) {
                walls.add(whole(layer));
            } else if (named.contains(layer) || everywhere) {
                Predicate<Integer> isListed = gid -> gid != 0 && Gid.isIn(listed, gid);
                walls.add(select(layer, isListed, object -> isListed.test(object.gid), Basis.LISTED));
            }
        }
        return walls;
    }

    private LayerWalls byMarks(TiledLayer layer) throws IOException {
        if (layer.traits.byProperty == OPEN) {
            return select(layer, gid -> false, object -> object.traits.byProperty == WALL, Basis.MARKED);
        }
        if (layer.traits.passability() != WALL) {
            return marked(layer);
        }
        LayerWalls walls = inLayerOfWalls(layer);
        if (walls.basis() == Basis.WHOLE_LAYER
                && layer.census(map).isFull()
                && walls.gids().equals(layer.census(map).gids())) {
            throw new WallQuestion(map, List.of(layer)).refusal();
        }
        return walls;
    }

    /** The tiles' marks say which are the walls if the layer is full, or if they are properties and it has none. */
    private LayerWalls inLayerOfWalls(TiledLayer layer) throws IOException {
        boolean marksDecide = layer.census(map).isFull()
                ? hasTile(layer, gid -> map.tilesetOf(gid).marksWalls)
                : layer.traits.byProperty != WALL && hasTile(layer, gid -> map.tileOf(gid).traits.byProperty == WALL);
        return marksDecide ? marked(layer) : whole(layer);
    }

    /** Returns what is marked as a wall in a layer. */
    private LayerWalls marked(TiledLayer layer) throws IOException {
        return select(
                layer, gid -> passabilityOf(gid) == WALL, object -> passabilityOf(object, layer) == WALL, Basis.MARKED);
    }

    /** Returns all that is in a layer, but for what is marked as open. */
    private LayerWalls whole(TiledLayer layer) throws IOException {
        return select(
                layer,
                gid -> !isWalkedOn(layer, gid),
                object -> passabilityOf(object, layer) != OPEN,
                Basis.WHOLE_LAYER);
    }

    private LayerWalls select(
            TiledLayer layer, Predicate<Integer> isWallTile, Predicate<TiledObject> isWallObject, Basis basis)
            throws IOException {
        return new LayerWalls(
                layer,
                layer.census(map).gids().stream().filter(isWallTile).collect(toSet()),
                layer.objects.stream()
                        .filter(object -> object.hasExtent() && isWallObject.test(object))
                        .toList(),
                basis);
    }

    private Passability passabilityOf(int gid) {
        return costs.given(gid).isPresent() ? OPEN : map.tileOf(gid).passability();
    }

    /** An object's own words count before its tile's. A hit box makes no wall in a layer such as "Items". */
    private Passability passabilityOf(TiledObject object, TiledLayer layer) {
        TiledTraits own = object.traits;
        if (object.gid == 0) {
            return own.passability();
        }
        if (costs.given(object.gid).isPresent()) {
            return OPEN;
        }
        Tileset.Tile tile = map.tileOf(object.gid);
        return own.byProperty
                .or(tile.traits.byProperty)
                .or(own.byLabel())
                .or(layer.traits.byLabel() == OPEN ? tile.traits.byClass : tile.passability());
    }

    private boolean isWalkedOn(TiledLayer layer, int gid) {
        return passabilityOf(gid).or(costs.has(layer, gid) ? OPEN : UNSAID) == OPEN;
    }

    /** Takes the marked walls if they are the whole story, and otherwise falls back on the map's layout. */
    private List<LayerWalls> settled(List<LayerWalls> marked) throws IOException {
        List<LayerWalls> found =
                marked.stream().filter(walls -> !walls.isEmpty()).toList();
        boolean lacksTileset = anyTile(gid -> map.tilesetOf(gid).isUnread);
        if (found.stream().anyMatch(walls -> walls.basis() == Basis.WHOLE_LAYER)
                || (!lacksTileset
                        && found.stream().anyMatch(walls -> walls.layer().holdsTiles()))) {
            return marked;
        }
        List<TiledLayer> unexplained =
                map.layers.stream().filter(TiledLayer::hasUnexplainedShapes).toList();
        Optional<TiledLayer> lone = loneLayer(unexplained);
        if (lone.isPresent()) {
            LayerWalls all = whole(lone.get());
            return marked.stream()
                    .map(walls -> walls.layer().equals(all.layer()) ? all : walls)
                    .toList();
        }
        boolean hasWallObjects =
                found.stream().anyMatch(walls -> !walls.objects().isEmpty());
        if (!lacksTileset && (hasWallObjects || (unexplained.isEmpty() && isAllGround(marked)))) {
            return marked;
        }
        throw new WallQuestion(map, map.layers).refusal();
    }

    /** Returns the only layer that could be the walls, if it leaves room to walk or says which tiles are walked on. */
    private Optional<TiledLayer> loneLayer(List<TiledLayer> unexplained) throws IOException {
        if (!anyTile(gid -> true)) {
            return unexplained.size() == 1 ? Optional.of(unexplained.get(0)) : Optional.empty();
        }
        if (map.tileLayers().size() > 1 || !unexplained.isEmpty()) {
            return Optional.empty();
        }
        TiledLayer layer = map.tileLayers().get(0);
        boolean isWalls = layer.traits.passability() != OPEN
                && !hasTile(layer, gid -> map.tilesetOf(gid).marksWallsByProperty)
                && (!layer.census(map).isGround() || hasTile(layer, gid -> map.tileOf(gid).traits.byProperty == OPEN));
        return isWalls ? Optional.of(layer) : Optional.empty();
    }

    /**
     * Tells whether a map has no walls by design: it has a way to mark them and marks none, or every tile is known to
     * be walked on. Among terrain with costs, so is the ground that has none, unless another tile is the plain ground.
     */
    private boolean isAllGround(List<LayerWalls> marked) throws IOException {
        if (marked.stream().anyMatch(walls -> walls.basis() == Basis.WHOLE_LAYER)
                || anyTile(gid -> map.tilesetOf(gid).marksWalls)) {
            return true;
        }
        boolean hasTerrain = false;
        boolean hasPlainGround = false;
        boolean hasUnknownGround = false;
        for (TiledLayer layer : map.tileLayers()) {
            boolean hasUnknown = layer.traits.byProperty != OPEN && hasTile(layer, gid -> !isWalkedOn(layer, gid));
            if (hasUnknown && !layer.census(map).isGround()) {
                return false;
            }
            hasUnknownGround |= hasUnknown;
            for (int gid : layer.census(map).gids()) {
                hasTerrain |= costs.has(layer, gid);
                hasPlainGround |= costs.of(layer, gid).orElse(0) == 1;
            }
        }
        return !hasUnknownGround || (hasTerrain && !hasPlainGround);
    }

    private boolean anyTile(Predicate<Integer> test) throws IOException {
        for (TiledLayer layer : map.layers) {
            if (hasTile(layer, test)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasTile(TiledLayer layer, Predicate<Integer> test) throws IOException {
        return layer.census(map).gids().stream().anyMatch(test);
    }
}
