package karst.path;

import karst.maze.Area;

/** Collects the cells of a region that are nearest to any of some goals, as measured over open ground. */
final class Nearest {
    private final Moves moves;
    private final Cells found;
    private long distance;

    /** Makes a collector that fills this list. */
    Nearest(Moves moves, Cells found) {
        this.moves = moves;
        this.found = found;
    }

    void clear() {
        found.clear();
        distance = Long.MAX_VALUE;
    }

    /** Returns how far the cells found are from their goals, in the units of {@link Moves#STRAIGHT}. */
    long distance() {
        return distance;
    }

    /** Looks through the labelled rows, outward from a goal, for as long as one could hold as near a cell. */
    void lookAround(int goalRow, int goalCol, Regions regions, int label) {
        Area area = regions.area();
        int first = Math.max(area.top(), Math.min(goalRow, area.bottom()));
        int north = first;
        int south = first + 1;
        while (north >= area.top() || south <= area.bottom()) {
            boolean goesNorth = south > area.bottom() || (north >= area.top() && first - north < south - first);
            int row = goesNorth ? north-- : south++;
            if (moves.openLength(row - goalRow, 0) > distance) {
                return;
            }
            int[] spans = regions.spansOf(row);
            int east = Regions.firstEndingFrom(spans, goalCol);
            lookAlong(regions, label, row, goalRow, goalCol, east, Regions.FIELDS);
            lookAlong(regions, label, row, goalRow, goalCol, east - Regions.FIELDS, -Regions.FIELDS);
        }
    }

    private void lookAlong(Regions regions, int label, int row, int goalRow, int goalCol, int from, int stride) {
        int[] spans = regions.spansOf(row);
        for (int at = from; at >= 0 && at < spans.length; at += stride) {
            int col = Math.max(spans[at + Regions.FIRST], Math.min(goalCol, spans[at + Regions.LAST]));
            long length = moves.openLength(row - goalRow, col - goalCol);
            if (length > distance) {
                return;
            }
            if (regions.labelOfSpan(spans[at + Regions.NUMBER]) == label) {
                if (length < distance) {
                    found.clear();
                    distance = length;
                }
                found.add(row, col);
            }
        }
    }
}
