package karst.formats.tiled;

import static karst.formats.tiled.Passability.OPEN;
import static karst.formats.tiled.Passability.UNSAID;
import static karst.formats.tiled.Passability.WALL;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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
 *   <li>A layer that the file calls walls has some.
 *   <li>The map has one layer to go by, and that holds walls rather than floor.
 *   <li>The file marks tiles or objects as walls, by more than an object's name.
 *   <li>No layer is left that may be walls, and the ground is known to be walked on.
 * </ol>
 *
 * <p>Any other map is refused with a {@link WallQuestion}. From the second step on, whatever is marked as a wall in the
 * words of {@link TiledConventions} is one, in any layer.
 */
final class WallRule {
    private final TiledMap map;
    private final ReadSettings settings;
    private final TileCosts costs;
    private final WallSelector selector;

    WallRule(TiledMap map, ReadSettings settings, TileCosts costs) {
        this.map = map;
        this.settings = settings;
        this.costs = costs;
        this.selector = new WallSelector(map, costs);
    }

    /** Returns an entry for each layer that was looked at, even if it has no wall. */
    List<LayerWalls> decide() throws IOException {
        if (isGivenByCaller()) {
            return givenByCaller();
        }
        List<LayerWalls> walls = new ArrayList<>();
        for (TiledLayer layer : map.layers) {
            walls.add(givenByFile(layer));
        }
        if (walls.stream().anyMatch(each -> each.basis() == Basis.WHOLE_LAYER && !each.isEmpty())) {
            return walls;
        }
        List<TiledLayer> contenders = contenders();
        if (contenders.size() == 1 && holdsWalls(contenders.get(0))) {
            walls.set(map.layers.indexOf(contenders.get(0)), selector.unlessOpen(contenders.get(0)));
            return walls;
        }
        if (anyTile(gid -> map.tilesetOf(gid).isUnread)) {
            throw question();
        }
        if (marksSettleIt(walls) || (!anyLayerMayBeWalls() && isGroundWalkedOn(walls))) {
            return walls;
        }
        throw question();
    }

    /** Refuses a map whose walls turned out to block no cell, if the true ones may be in another layer. */
    void checkMayBeAllOpen() throws IOException {
        if (!isGivenByCaller() && anyLayerMayBeWalls()) {
            throw question();
        }
    }

    private boolean isGivenByCaller() {
        return settings.walls() != null || !settings.layers().isEmpty();
    }

    /** Listed tiles are looked for in the named tile layers, or else everywhere. */
    private List<LayerWalls> givenByCaller() throws IOException {
        Set<TiledLayer> named = new LayerNames(map).find(settings.layers());
        SymbolSet ids = settings.walls();
        boolean everywhere = named.stream().noneMatch(TiledLayer::holdsTiles);
        List<LayerWalls> walls = new ArrayList<>();
        for (TiledLayer layer : map.layers) {
            if (ids != null && (named.contains(layer) ? layer.holdsTiles() : everywhere)) {
                walls.add(selector.listed(layer, ids));
            } else if (named.contains(layer)) {
                walls.add(selector.inNamedLayer(layer));
            }
        }
        return walls;
    }

    /** A layer of walls that would block every cell has a tile for "no wall", and nothing says which. */
    private LayerWalls givenByFile(TiledLayer layer) throws IOException {
        if (layer.traits.passability() != WALL) {
            return selector.marked(layer);
        }
        LayerWalls walls = selector.inLayerOfWalls(layer);
        TileCensus census = layer.census(map);
        if (walls.basis() == Basis.WHOLE_LAYER
                && census.isFull()
                && walls.gids().equals(census.gids())) {
            throw new WallQuestion(map, List.of(layer)).refusal();
        }
        return walls;
    }

    /** Returns the layers of unexplained shapes and, if there is a tile at all, the tile layers. */
    private List<TiledLayer> contenders() throws IOException {
        boolean hasTiles = anyTile(gid -> true);
        return layersWhere(layer -> layer.holdsTiles() ? hasTiles : layer.hasUnexplainedShapes());
    }

    /** Tells whether all that is not marked as open in a map's one layer is a wall, or refuses the map. */
    private boolean holdsWalls(TiledLayer layer) throws IOException {
        if (layer.traits.passability() != UNSAID
                || layer.traits.cost != null
                || selector.unlessOpen(layer).isEmpty()
                || layer.hasTile(map, gid -> map.tileOf(gid).traits.passability() == WALL)) {
            return false;
        }
        TileCensus census = layer.census(map);
        if (census.isGround() || TiledConventions.isFloor(layer.name)) {
            return layer.hasTile(map, gid -> map.tileOf(gid).traits.byProperty == OPEN)
                    && !layer.hasTile(map, gid -> map.tilesetOf(gid).marksWalls);
        }
        // Costs and collision shapes hint that some tiles are floor, unless most of the map is left to walk in.
        boolean mayHaveFloor = census.isSparse()
                ? costs.differIn(layer)
                : layer.hasTile(map, gid -> costs.isInFile(layer, gid) || selector.passabilityOf(gid) == WALL);
        if (mayHaveFloor && hasUnexplainedTile(layer)) {
            throw question();
        }
        return !mayHaveFloor;
    }

    /** A name is free text, so an object called "secret wall" does not show that the other walls are marked. */
    private boolean marksSettleIt(List<LayerWalls> walls) {
        Predicate<TiledObject> isMarked = object -> object.traits.byProperty.or(object.traits.byClass) == WALL
                || (object.gid != 0 && selector.passabilityOf(object.gid) == WALL);
        return walls.stream()
                .anyMatch(each ->
                        !each.gids().isEmpty() || each.objects().stream().anyMatch(isMarked));
    }

    private boolean anyLayerMayBeWalls() throws IOException {
        return !layersWhere(this::mayBeWalls).isEmpty();
    }

    /** Tells whether a layer is called walls but has only open things, or has unexplained ones with room between. */
    private boolean mayBeWalls(TiledLayer layer) throws IOException {
        return switch (layer.traits.passability()) {
            case OPEN -> false;
            case WALL ->
                selector.inLayerOfWalls(layer).isEmpty()
                        && (layer.objects.stream().anyMatch(TiledObject::hasExtent)
                                || layer.hasTile(map, gid -> costs.given(gid).isEmpty()));
            case UNSAID -> layer.hasUnexplainedShapes() || (!layer.census(map).isGround() && hasUnexplainedTile(layer));
        };
    }

    /**
     * Tells whether unexplained tiles are walked on. They are if they cover the map, and the file has a way to mark
     * walls, or has terrain with costs and no plain ground that costs 1.
     */
    private boolean isGroundWalkedOn(List<LayerWalls> walls) throws IOException {
        if (layersWhere(layer -> layer.census(map).isGround()).isEmpty()) {
            return !anyTile(gid -> costs.given(gid).isEmpty()) || walls.stream().anyMatch(each -> !each.isEmpty());
        }
        if (layersWhere(this::hasUnexplainedTile).isEmpty()
                || walls.stream().anyMatch(each -> each.basis() == Basis.WHOLE_LAYER || !each.isEmpty())
                || anyTile(gid -> map.tilesetOf(gid).marksWalls)) {
            return true;
        }
        List<Double> terrain = new ArrayList<>();
        for (TiledLayer layer : map.tileLayers()) {
            for (int gid : layer.census(map).gids()) {
                costs.of(layer, gid).ifPresent(terrain::add);
            }
        }
        return !terrain.isEmpty() && !terrain.contains(1.0);
    }

    private boolean hasUnexplainedTile(TiledLayer layer) throws IOException {
        return layer.traits.byProperty != OPEN
                && layer.hasTile(map, gid -> selector.passabilityOf(gid) == UNSAID && !costs.isInFile(layer, gid));
    }

    private IOException question() throws IOException {
        return new WallQuestion(map, map.layers).refusal();
    }

    private boolean anyTile(Predicate<Integer> test) throws IOException {
        return !layersWhere(layer -> layer.hasTile(map, test)).isEmpty();
    }

    private List<TiledLayer> layersWhere(LayerTest test) throws IOException {
        List<TiledLayer> found = new ArrayList<>();
        for (TiledLayer layer : map.layers) {
            if (test.holdsFor(layer)) {
                found.add(layer);
            }
        }
        return found;
    }

    /** A predicate that may have to unpack its layer. */
    private interface LayerTest {
        boolean holdsFor(TiledLayer layer) throws IOException;
    }
}
