package karst.formats.tiled;

import static java.util.stream.Collectors.toSet;
import static karst.formats.tiled.Passability.OPEN;
import static karst.formats.tiled.Passability.WALL;

import java.io.IOException;
import java.util.function.Predicate;
import karst.formats.map.SymbolSet;
import karst.formats.tiled.LayerWalls.Basis;

/**
 * Selects the walls within one layer, in each of the ways that {@link WallRule} chooses from. A tile that the caller
 * gave a cost is open. A cost in the file opens nothing, since it may as well be a price.
 */
final class WallSelector {
    private final TiledMap map;
    private final TileCosts costs;

    WallSelector(TiledMap map, TileCosts costs) {
        this.map = map;
        this.costs = costs;
    }

    /** Selects the tiles and tile objects that have some ids. */
    LayerWalls listed(TiledLayer layer, SymbolSet ids) throws IOException {
        Predicate<Integer> isListed = gid -> gid != 0 && Gid.isIn(ids, gid);
        return select(layer, isListed, object -> isListed.test(object.gid), Basis.LISTED);
    }

    /** Selects what is marked as a wall. If a property opens the layer, only an object's own property counts. */
    LayerWalls marked(TiledLayer layer) throws IOException {
        return layer.traits.byProperty == OPEN
                ? select(layer, gid -> false, object -> object.traits.byProperty == WALL, Basis.MARKED)
                : markedWithin(layer);
    }

    /** Selects all that is not marked as open. */
    LayerWalls unlessOpen(TiledLayer layer) throws IOException {
        return select(
                layer,
                gid -> passabilityOf(gid) != OPEN,
                object -> passabilityOf(object, layer) != OPEN,
                Basis.WHOLE_LAYER);
    }

    /** Selects from a layer that the file calls walls. If it covers the map, it has the floor in it too. */
    LayerWalls inLayerOfWalls(TiledLayer layer) throws IOException {
        return layer.census(map).isGround() && layer.hasTile(map, gid -> map.tilesetOf(gid).marksWalls)
                ? markedWithin(layer)
                : unlessOpen(layer);
    }

    /** Selects from a layer that the caller calls walls: everything, unless it covers the map and has marks. */
    LayerWalls inNamedLayer(TiledLayer layer) throws IOException {
        if (layer.census(map).isGround()) {
            LayerWalls walls = inLayerOfWalls(layer);
            if (!walls.isEmpty()) {
                return walls;
            }
        }
        return select(layer, gid -> !isPriced(gid), object -> !isPriced(object.gid), Basis.WHOLE_LAYER);
    }

    Passability passabilityOf(int gid) {
        return isPriced(gid) ? OPEN : map.tileOf(gid).passability();
    }

    /** An object's own words count before its tile's. A hit box makes no wall in a layer such as "Items". */
    private Passability passabilityOf(TiledObject object, TiledLayer layer) {
        TiledTraits own = object.traits;
        if (object.gid == 0) {
            return own.passability();
        }
        if (isPriced(object.gid)) {
            return OPEN;
        }
        Tileset.Tile tile = map.tileOf(object.gid);
        return own.byProperty
                .or(tile.traits.byProperty)
                .or(own.byLabel())
                .or(layer.traits.byLabel() == OPEN ? tile.traits.byClass : tile.passability());
    }

    private boolean isPriced(int gid) {
        return gid != 0 && costs.given(gid).isPresent();
    }

    private LayerWalls markedWithin(TiledLayer layer) throws IOException {
        return select(
                layer, gid -> passabilityOf(gid) == WALL, object -> passabilityOf(object, layer) == WALL, Basis.MARKED);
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
}
