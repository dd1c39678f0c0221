package karst.classroom.grade;

import info.gridworld.world.World;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.runner.headless.OccupantState;

/** What stands where in a world, at one moment. It holds on to none of the program's objects. */
final class OccupantSnapshot {
    private static final String NOTHING = "nothing";
    private static final Comparator<Spot> ROW_BY_ROW =
            Comparator.comparingInt(Spot::row).thenComparingInt(Spot::col);

    /** Row by row. */
    private final List<Spot> spots = new ArrayList<>();

    private record Spot(int row, int col, String look) {}

    private OccupantSnapshot() {}

    /** Looks at a world. This calls the program's code. */
    static OccupantSnapshot of(World<?> world) {
        OccupantSnapshot snapshot = new OccupantSnapshot();
        for (OccupantState occupant : OccupantState.allIn(world.getGrid())) {
            snapshot.spots.add(new Spot(occupant.row(), occupant.col(), lookOf(occupant)));
        }
        return snapshot;
    }

    private static String lookOf(OccupantState occupant) {
        return occupant.className().substring(occupant.className().lastIndexOf('.') + 1)
                + (occupant.direction() == null ? "" : " facing " + occupant.direction())
                + (occupant.color() == null ? "" : " in " + occupant.color());
    }

    static OccupantSnapshot readFrom(DataInput in) throws IOException {
        OccupantSnapshot snapshot = new OccupantSnapshot();
        for (int left = in.readInt(); left > 0; left--) {
            snapshot.spots.add(new Spot(in.readInt(), in.readInt(), in.readUTF()));
        }
        return snapshot;
    }

    void writeTo(DataOutput out) throws IOException {
        out.writeInt(spots.size());
        for (Spot spot : spots) {
            out.writeInt(spot.row);
            out.writeInt(spot.col);
            out.writeUTF(spot.look);
        }
    }

    /** Returns the first cell, row by row, in which this is not as expected. */
    Optional<CellDifference> differenceFrom(OccupantSnapshot expected) {
        int same = 0;
        int shared = Math.min(spots.size(), expected.spots.size());
        while (same < shared && spots.get(same).equals(expected.spots.get(same))) {
            same++;
        }
        int first = same;
        return Stream.concat(
                        spots.stream().skip(first).limit(1),
                        expected.spots.stream().skip(first).limit(1))
                .min(ROW_BY_ROW)
                .map(cell -> new CellDifference(cell.row, cell.col, expected.lookAt(first, cell), lookAt(first, cell)));
    }

    private String lookAt(int index, Spot cell) {
        boolean isThere = index < spots.size() && ROW_BY_ROW.compare(spots.get(index), cell) == 0;
        return isThere ? spots.get(index).look : NOTHING;
    }
}
