package karst.classroom.grade;

import static karst.classroom.result.WorldDifference.NOTHING;

import info.gridworld.world.World;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import karst.actors.runtime.ClassLabels;
import karst.classroom.result.WorldDifference;
import karst.runner.headless.OccupantState;

/** The occupants of a world at one step, for comparing. It holds on to none of the program's objects. */
final class OccupantSnapshot {
    private static final Comparator<Entry> ROW_BY_ROW =
            Comparator.comparingInt(Entry::row).thenComparingInt(Entry::col);

    /** Row by row. */
    private final List<Entry> entries = new ArrayList<>();

    private record Entry(int row, int col, String description) {}

    private OccupantSnapshot() {}

    /** Looks at a world. This calls the program's code. */
    static OccupantSnapshot of(World<?> world, Set<WorldAspect> ignored) {
        OccupantSnapshot snapshot = new OccupantSnapshot();
        for (OccupantState occupant : OccupantState.allIn(world.getGrid())) {
            snapshot.entries.add(new Entry(occupant.row(), occupant.col(), describe(occupant, ignored)));
        }
        return snapshot;
    }

    private static String describe(OccupantState occupant, Set<WorldAspect> ignored) {
        return ClassLabels.withoutPackage(occupant.className())
                + (occupant.direction() == null || ignored.contains(WorldAspect.DIRECTION)
                        ? ""
                        : " facing " + occupant.direction())
                + (occupant.color() == null || ignored.contains(WorldAspect.COLOUR) ? "" : " in " + occupant.color());
    }

    static OccupantSnapshot readFrom(DataInput in) throws IOException {
        OccupantSnapshot snapshot = new OccupantSnapshot();
        for (int left = in.readInt(); left > 0; left--) {
            snapshot.entries.add(new Entry(in.readInt(), in.readInt(), in.readUTF()));
        }
        return snapshot;
    }

    void writeTo(DataOutput out) throws IOException {
        out.writeInt(entries.size());
        for (Entry entry : entries) {
            out.writeInt(entry.row);
            out.writeInt(entry.col);
            out.writeUTF(entry.description);
        }
    }

    /** Returns the first cell, row by row, in which this is not as expected. */
    Optional<WorldDifference> differenceFrom(OccupantSnapshot expected) {
        int same = 0;
        int shared = Math.min(entries.size(), expected.entries.size());
        while (same < shared && entries.get(same).equals(expected.entries.get(same))) {
            same++;
        }
        int first = same;
        return Stream.concat(
                        entries.stream().skip(first).limit(1),
                        expected.entries.stream().skip(first).limit(1))
                .min(ROW_BY_ROW)
                .map(cell -> new WorldDifference(
                        cell.row, cell.col, expected.descriptionAt(first, cell), descriptionAt(first, cell)));
    }

    private String descriptionAt(int index, Entry cell) {
        boolean isThere = index < entries.size() && ROW_BY_ROW.compare(entries.get(index), cell) == 0;
        return isThere ? entries.get(index).description : NOTHING;
    }
}
