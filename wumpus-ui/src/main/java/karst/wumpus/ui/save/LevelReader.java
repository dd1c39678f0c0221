package karst.wumpus.ui.save;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import karst.text.Texts;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.Lattice;
import karst.wumpus.cave.RoomSet;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Rules;

/** Makes a level from its JSON, and checks that the rules could be played in it. */
final class LevelReader {
    private static final int MOST_ARROWS = 1_000;

    private LevelReader() {}

    static Level read(JsonValue stored, Rules rules) {
        boolean numbered = rules.controls() == Rules.Controls.NUMBERS;
        Cave cave = numbered ? tunnelsOf(stored.get("rooms")) : gridOf(stored.get("doors"));
        Level level = rules.controls() == Rules.Controls.ROOMS
                ? packOf(stored, (GridCave) cave)
                : new Level(
                        cave,
                        roomOf(stored.get("start"), cave),
                        roomOf(stored.get("wumpus"), cave),
                        RoomSet.of(stored.get("pits").itemsIfAny().mapToInt(pit -> roomOf(pit, cave))),
                        RoomSet.of(stored.get("bats").itemsIfAny().mapToInt(bats -> roomOf(bats, cave))),
                        stored.get("gold").isPresent() ? roomOf(stored.get("gold"), cave) : Cave.NOWHERE,
                        stored.get("arrows").number(1, MOST_ARROWS));
        stored.get("start").require(level.isEmpty(level.start()), "is not an empty room");
        rules.flawIn(level).ifPresent(flaw -> {
            throw stored.flaw(flaw + ", which the " + rules.name() + " rules do not allow");
        });
        return level;
    }

    private static Level packOf(JsonValue stored, GridCave cave) {
        RoomSet pack = RoomSet.of(stored.get("pack").items().mapToInt(room -> roomOf(room, cave)));
        stored.get("pack").require(!pack.isEmpty(), "is empty");
        return Level.ofPack(cave, roomOf(stored.get("start"), cave), pack);
    }

    /** A mark may lie on solid rock, since the player cannot know. */
    static int[] marksOf(JsonValue marks, Cave cave) {
        return marks.itemsIfAny().mapToInt(mark -> placeOf(mark, cave)).toArray();
    }

    private static Cave gridOf(JsonValue doors) {
        List<String> rows = doors.items()
                .map(row -> row.text("\\p{XDigit}++", "hexadecimal digits"))
                .toList();
        int width = rows.isEmpty() ? 0 : rows.get(0).length();
        doors.require(rows.stream().allMatch(row -> row.length() == width), "has rows of different lengths");
        return explained(
                doors,
                () -> GridCaves.of(
                        width,
                        rows.size(),
                        place -> Character.digit(rows.get(place / width).charAt(place % width), 16)));
    }

    private static Cave tunnelsOf(JsonValue rooms) {
        Map<Integer, List<Integer>> tunnels = new HashMap<>();
        Map<Integer, String> labels = new HashMap<>();
        for (JsonValue room : rooms.items().toList()) {
            int number = room.get("number").number(0, TunnelCave.HIGHEST_NUMBER);
            List<Integer> ends = room.get("tunnels")
                    .items()
                    .map(end -> end.number(0, TunnelCave.HIGHEST_NUMBER))
                    .toList();
            room.get("number").require(tunnels.put(number, ends) == null, "is there twice");
            if (room.get("name").isPresent()) {
                labels.put(number, Texts.asLabel(room.get("name").text()));
            }
        }
        return explained(rooms, () -> new TunnelCave(tunnels, labels));
    }

    private static Cave explained(JsonValue field, Supplier<Cave> maker) {
        try {
            return maker.get();
        } catch (IllegalArgumentException flaw) {
            throw flaw instanceof GridCaves.TooLargeForHeap
                    ? new JsonDocument.Unreadable("cannot be opened: " + flaw.getMessage())
                    : field.flaw("make no cave: " + flaw.getMessage());
        }
    }

    private static int roomOf(JsonValue field, Cave cave) {
        int place = placeOf(field, cave);
        field.require(cave.isRoom(place), "is not a room");
        return place;
    }

    private static int placeOf(JsonValue field, Cave cave) {
        if (!(cave instanceof GridCave grid)) {
            return field.number(0, cave.places() - 1);
        }
        List<JsonValue> pair = field.items().toList();
        field.require(pair.size() == 2, "is not a row and a column");
        Lattice size = grid.lattice();
        return size.roomAt(pair.get(0).number(0, size.height() - 1), pair.get(1).number(0, size.width() - 1));
    }
}
