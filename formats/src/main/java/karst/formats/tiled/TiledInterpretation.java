package karst.formats.tiled;

import static java.util.stream.Collectors.toCollection;
import static karst.formats.file.InvalidFileException.quote;
import static karst.text.Texts.counted;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import karst.formats.map.MapData;
import karst.formats.map.MoveNames;
import karst.formats.map.ReadSettings;
import karst.formats.tiled.LayerWalls.Basis;
import karst.text.Texts;

/** Says in one line how a Tiled map was read: which walls, and what was left out. */
final class TiledInterpretation {
    private static final int ITEMS_TO_LIST = 8;

    private TiledInterpretation() {}

    static String of(TiledMap map, ReadSettings settings, List<LayerWalls> chosen, boolean isAllOpen, MapData data)
            throws IOException {
        List<String> walls = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        List<String> remarks = new ArrayList<>();
        if (TiledMazeBuilder.areGapsWalls(settings)) {
            walls.add("the cells without a tile");
        }
        for (LayerWalls each : chosen) {
            if (!each.isEmpty()) {
                walls.add(walls.size() > ITEMS_TO_LIST ? "" : describe(each, map));
            } else if (each.basis() == Basis.MARKED && each.layer().hasUnexplainedShapes()) {
                leftOut.add(leftOut.size() > ITEMS_TO_LIST ? "" : each.layer().toString());
            }
            if (each.basis() == Basis.WHOLE_LAYER && remarks.size() <= ITEMS_TO_LIST) {
                remarks.addAll(remarksOn(each, map));
            }
        }
        List<String> clauses = new ArrayList<>();
        if (walls.isEmpty()) {
            clauses.add("there are no walls");
        } else {
            clauses.add((isAllOpen ? "there are no walls: no cell is blocked by " : "walls are ")
                    + Texts.listed(few(walls), "and"));
        }
        clauses.addAll(few(remarks));
        if (!leftOut.isEmpty()) {
            clauses.add("the shapes in " + Texts.listed(few(leftOut), "and") + " are left out");
        }
        if (data.costs() != null) {
            clauses.add("tiles have costs");
        }
        Optional.ofNullable(data.moves()).ifPresent(moves -> clauses.add("moves are " + MoveNames.of(moves)));
        clauses.addAll(few(List.copyOf(map.unreadFiles)));
        return String.join("; ", clauses);
    }

    /** Says what a reader would not expect of a layer of walls. */
    private static List<String> remarksOn(LayerWalls walls, TiledMap map) throws IOException {
        TiledLayer layer = walls.layer();
        long shapes = layer.objects.stream().filter(TiledObject::hasExtent).count();
        long open = shapes - walls.objects().size();
        if (open > 0) {
            return List.of(counted(open, "object") + " in " + layer + (open == 1 ? " is" : " are") + " marked as open");
        }
        if (walls.isEmpty()) {
            return List.of(layer + " has no wall");
        }
        boolean hasCost = walls.gids().stream().anyMatch(gid -> map.tileOf(gid).traits.cost != null);
        return hasCost ? List.of("the costs of the walls in " + layer + " are ignored") : List.of();
    }

    private static String describe(LayerWalls walls, TiledMap map) throws IOException {
        TiledLayer layer = walls.layer();
        String place = " in " + layer + (layer.offsetX != 0 || layer.offsetY != 0 ? " at its offset" : "");
        if (!layer.holdsTiles()) {
            return counted(walls.objects().size(), "object") + place;
        }
        if (walls.basis() == Basis.WHOLE_LAYER
                && walls.gids().equals(layer.census(map).gids())) {
            return "all tiles" + place;
        }
        Set<Integer> ids = walls.gids().stream().map(Gid::unflipped).collect(toCollection(TreeSet::new));
        String tiles = (ids.size() == 1 ? "tile " : "tiles ") + String.join(",", few(rangesOf(ids)));
        if (walls.basis() != Basis.MARKED) {
            return tiles + place;
        }
        List<String> marks =
                ids.stream().map(id -> markOf(map.tileOf(id))).distinct().toList();
        return tiles + " (by " + Texts.listed(few(marks), "or") + ")" + place;
    }

    private static String markOf(Tileset.Tile tile) {
        if (tile.traits.byProperty == Passability.WALL) {
            return quote(tile.traits.property);
        }
        return tile.traits.byClass == Passability.WALL ? "class" : "collision shape";
    }

    /** Writes ascending ids as {@code --walls} takes them, such as 1 and 5-9. */
    static List<String> rangesOf(Set<Integer> ids) {
        List<String> ranges = new ArrayList<>();
        int first = 0;
        for (int id : ids) {
            first = ids.contains(id - 1) ? first : id;
            if (!ids.contains(id + 1)) {
                ranges.add(first == id ? String.valueOf(id) : first + "-" + id);
            }
        }
        return ranges;
    }

    private static List<String> few(List<String> items) {
        if (items.size() <= ITEMS_TO_LIST) {
            return items;
        }
        List<String> first = new ArrayList<>(items.subList(0, ITEMS_TO_LIST));
        first.add("...");
        return first;
    }
}
