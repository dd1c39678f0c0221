package karst.formats.tiled;

import static java.util.stream.Collectors.joining;
import static karst.text.Texts.counted;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import karst.formats.map.AmbiguousMapException;
import karst.formats.map.AmbiguousMapException.Question;
import karst.formats.map.ReadSettings;
import karst.formats.map.SymbolSet;

/**
 * The refusal of a map in which nothing says what a wall is. It offers the layers that leave room to walk, each as a
 * whole, and the tiles of those that are ground. A map's only layer is always offered tile by tile, and so are
 * its cells without a tile.
 */
final class WallQuestion {
    private static final int TILES_TO_LIST = 60;
    private static final int LAYERS_TO_OFFER = 100;
    private static final int TILES_TO_OFFER = 1000;

    private final TiledMap map;
    private final LayerNames names;
    private final List<TiledLayer> candidates = new ArrayList<>();
    private final List<LayerChoice> layers = new ArrayList<>();
    private final List<String> groundNames = new ArrayList<>();

    /** How many cells of the ground have each tile. */
    private final Map<Integer, Long> counts = new TreeMap<>();

    /** The tiles on offer, commonest first. */
    private final List<Integer> tiles;

    /** Whether the map's only layer has cells without a tile, which may be the walls. */
    private final boolean offersGaps;

    private record LayerChoice(String name, String label, Set<Integer> gids) {}

    /** Asks about some layers of a map. */
    WallQuestion(TiledMap map, List<TiledLayer> doubtful) throws IOException {
        this.map = map;
        this.names = new LayerNames(map);
        for (TiledLayer layer : doubtful) {
            boolean hasShapes = layer.objects.stream().anyMatch(TiledObject::hasExtent);
            if ((hasShapes || !layer.census(map).gids().isEmpty()) && candidates.size() < LAYERS_TO_OFFER) {
                candidates.add(layer);
            }
        }
        for (TiledLayer layer : candidates) {
            offer(layer, layer.census(map));
        }
        this.tiles = counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(TILES_TO_OFFER)
                .map(Map.Entry::getKey)
                .toList();
        this.offersGaps = candidates.size() == 1
                && layers.isEmpty()
                && !candidates.get(0).census(map).isFull();
    }

    private void offer(TiledLayer layer, TileCensus census) {
        if (census.isGround() || (layer.holdsTiles() && candidates.size() == 1)) {
            groundNames.add(names.nameOf(layer));
            census.gids().forEach(gid -> counts.merge(Gid.unflipped(gid), census.count(gid), Long::sum));
        } else {
            long cells = census.gids().stream().mapToLong(census::count).sum();
            String size = layer.holdsTiles() ? counted(cells, "tile") : counted(layer.objects.size(), "object");
            layers.add(new LayerChoice(names.nameOf(layer), "All of " + layer + " (" + size + ")", census.gids()));
        }
    }

    AmbiguousMapException refusal() {
        List<String> choices = new ArrayList<>();
        layers.forEach(layer -> choices.add(layer.label()));
        tiles.forEach(
                tile -> choices.add("Tile " + tile + " (" + counted(counts.getOrDefault(tile, 0L), "cell") + ")"));
        if (offersGaps) {
            choices.add("The cells without a tile");
        }
        String subject = layers.isEmpty() ? "tiles" : tiles.isEmpty() ? "layers" : "layers or tiles";
        return new AmbiguousMapException(
                map.source, cause(), new Question("Which " + subject + " are walls?", choices, true, this::resolve));
    }

    private String cause() {
        String trouble = map.unreadFiles.stream()
                .findFirst()
                .map(unread -> unread + ", and nothing else says what a wall is")
                .orElse("nothing says what a wall is");
        if (!layers.isEmpty()) {
            return trouble + "; name the tiles that are with --walls, or their layer with --layer: "
                    + names.listOf(candidates);
        }
        String ids = tiles.stream()
                .limit(TILES_TO_LIST)
                .sorted()
                .map(String::valueOf)
                .collect(joining(", "));
        String more = counts.size() > TILES_TO_LIST ? " and " + (counts.size() - TILES_TO_LIST) + " more" : "";
        String commonest = tiles.size() > 1 ? "; the commonest is " + tiles.get(0) : "";
        return trouble + "; name the tiles that are with --walls, or say --walls none. The tiles are " + ids + more
                + commonest + (offersGaps ? "; 0 stands for the cells without a tile" : "");
    }

    /** Once a tile is chosen the walls go by ids, so those of the chosen layers are listed too. */
    private ReadSettings resolve(ReadSettings settings, List<Integer> chosen) {
        List<String> layerNames = new ArrayList<>();
        Set<Integer> ids = new TreeSet<>();
        boolean byIds = false;
        for (int index : chosen) {
            if (index < layers.size()) {
                layerNames.add(layers.get(index).name());
                layers.get(index).gids().forEach(gid -> ids.add(Gid.unflipped(gid)));
            } else {
                int place = index - layers.size();
                ids.add(place < tiles.size() ? tiles.get(place) : 0);
                byIds = true;
            }
        }
        if (!byIds) {
            return chosen.isEmpty() ? settings.withWalls(SymbolSet.NONE) : settings.withLayers(layerNames);
        }
        layerNames.addAll(groundNames);
        return settings.withLayers(layerNames).withWalls(String.join(",", TiledInterpretation.rangesOf(ids)));
    }
}
