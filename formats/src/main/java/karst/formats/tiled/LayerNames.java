package karst.formats.tiled;

import static java.util.stream.Collectors.joining;
import static karst.formats.file.InvalidFileException.quote;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import karst.formats.file.InvalidFileException;

/** Finds layers by what a user calls them: a path, a name, a group's path, or a place such as {@code #2}. */
final class LayerNames {
    private static final int LAYERS_TO_LIST = 20;

    private final TiledMap map;

    /** In the order of their places: the tile layers, and then the object layers. */
    private final List<TiledLayer> byPlace;

    LayerNames(TiledMap map) {
        this.map = map;
        this.byPlace = Stream.concat(map.tileLayers().stream(), map.objectLayers().stream())
                .toList();
    }

    /** Returns the layers that some names stand for. A name must not fit two tile layers, unless as their group. */
    Set<TiledLayer> find(List<String> names) throws InvalidFileException {
        Set<TiledLayer> found = new LinkedHashSet<>();
        for (String name : names) {
            List<TiledLayer> called = called(name);
            long ofTiles = called.stream().filter(TiledLayer::holdsTiles).count();
            List<TiledLayer> meant = called.isEmpty() ? inGroup(name) : called;
            if (meant.isEmpty() || ofTiles > 1) {
                String trouble = meant.isEmpty() ? "no tile layer is" : ofTiles + " tile layers are";
                throw map.source.error(trouble + " called " + quote(name)
                        + (meant.isEmpty() && !map.objectLayers().isEmpty() ? ", and no object layer" : "")
                        + "; name the one of the walls with --layer: " + listOf(byPlace));
            }
            found.addAll(meant);
        }
        return found;
    }

    /** Returns a name that stands for just this layer. */
    String nameOf(TiledLayer layer) {
        return called(layer.path()).equals(List.of(layer)) ? layer.path() : "#" + (byPlace.indexOf(layer) + 1);
    }

    /** Lists each by its path; and by its place too, where the path is shared. */
    String listOf(List<TiledLayer> layers) {
        return layers.stream()
                .limit(LAYERS_TO_LIST)
                .map(layer -> {
                    String name = nameOf(layer);
                    return name.equals(layer.path()) ? quote(name) : quote(name) + " for " + quote(layer.path());
                })
                .collect(joining(", ", "", layers.size() > LAYERS_TO_LIST ? ", ..." : ""));
    }

    private List<TiledLayer> called(String name) {
        List<TiledLayer> found = Stream.of(map.tileLayers(), map.objectLayers())
                .flatMap(layers -> calledAmong(layers, name).stream())
                .toList();
        int place = name.matches("#[0-9]{1,9}") ? Integer.parseInt(name.substring(1)) : 0;
        return found.isEmpty() && place >= 1 && place <= byPlace.size() ? List.of(byPlace.get(place - 1)) : found;
    }

    /** Tries the strictest way of naming a layer first. */
    private static List<TiledLayer> calledAmong(List<TiledLayer> layers, String name) {
        return Stream.<Predicate<TiledLayer>>of(
                        layer -> layer.hasPath(name, false),
                        layer -> layer.name.equals(name),
                        layer -> layer.hasPath(name, true) || layer.name.equalsIgnoreCase(name))
                .map(way -> layers.stream().filter(way).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<TiledLayer> inGroup(String path) {
        return byPlace.stream().filter(layer -> isIn(layer, path)).toList();
    }

    private static boolean isIn(TiledLayer layer, String path) {
        return layer.group != null && (layer.group.hasPath(path, true) || isIn(layer.group, path));
    }
}
