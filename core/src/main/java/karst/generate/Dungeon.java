package karst.generate;

import karst.maze.ChunkedMaze;

/**
 * Rooms and corridors, after Rogue: cut the level into plots, put a room somewhere in each, and let a small maze with
 * loops say which neighbours a corridor joins. A corridor bends only on the border between its two plots, which rooms
 * keep clear of, so it never grazes a room or another corridor.
 */
final class Dungeon {
    private static final int PLOT_WIDTH = 15;
    private static final int PLOT_HEIGHT = 10;
    private static final int SHORTEST_WALL = 3;
    private static final double SHARE_OF_LOOPS = 0.3;
    private static final int PLOTS_PER_JUNCTION = 6;
    private static final int BYTES_PER_ROOM = 80;

    /** Some rows or some columns, both ends included. */
    private record Span(int first, int last) {
        int pick(Dice dice) {
            return first + dice.nextInt(last - first + 1);
        }

        Span pickCell(Dice dice) {
            int cell = pick(dice);
            return new Span(cell, cell);
        }

        Span pickWall(Dice dice) {
            int longest = last - first + 1;
            int length = new Span(Math.min(longest, Math.max(SHORTEST_WALL, longest / 3 + 1)), longest).pick(dice);
            int start = first + dice.nextInt(longest - length + 1);
            return new Span(start, start + length - 1);
        }
    }

    /** A side of the level, cut evenly into plots. */
    private record Side(int cells, int plots) {
        static Side of(int cells, int plotSize) {
            return new Side(cells, Math.max(1, (cells - 1) / plotSize));
        }

        int borderBefore(int plot) {
            return (int) ((long) plot * (cells - 1) / plots);
        }

        /** Leaves a wall between a room and each border, unless the border is the outer wall. */
        Span inside(int plot) {
            return new Span(
                    borderBefore(plot) + (plot == 0 ? 1 : 2), borderBefore(plot + 1) - (plot == plots - 1 ? 1 : 2));
        }
    }

    private record Room(Span rows, Span cols) {}

    private final Side down;
    private final Side across;
    private final Dice dice;
    private final LevelBitmap level;

    /** Cell (2 row + 1, 2 col + 1) stands for a plot, and an open cell between two of those for a corridor. */
    private final ChunkedMaze plan;

    private Dungeon(int width, int height, Dice dice) {
        this.dice = dice;
        down = Side.of(height, PLOT_HEIGHT);
        across = Side.of(width, PLOT_WIDTH);
        level = new LevelBitmap(width, height);
        plan = Backtracker.dig(2 * across.plots + 1, 2 * down.plots + 1, dice);
        Loops.open(plan, SHARE_OF_LOOPS, dice);
    }

    static ChunkedMaze dig(int width, int height, Dice dice) {
        GeneratorLimits.check(
                width, height, LevelBitmap.bytesFor(width, height) + (long) width / PLOT_WIDTH * BYTES_PER_ROOM);
        return new Dungeon(width, height, dice).digPlots();
    }

    private ChunkedMaze digPlots() {
        Room[] latest = new Room[across.plots]; // in each column of plots
        for (int row = 0; row < down.plots; row++) {
            for (int col = 0; col < across.plots; col++) {
                Room room = digRoom(row, col);
                if (plan.isOpen(2 * row, 2 * col + 1)) {
                    digSouthward(latest[col], room, down.borderBefore(row));
                }
                if (plan.isOpen(2 * row + 1, 2 * col)) {
                    digEastward(latest[col - 1], room, across.borderBefore(col));
                }
                latest[col] = room;
            }
        }
        return level.toMaze();
    }

    /** Some plots get a room of one cell, where corridors only meet; but no corridor ends in one. */
    private Room digRoom(int row, int col) {
        Room room = corridorsAt(row, col) > 1 && dice.nextInt(PLOTS_PER_JUNCTION) == 0
                ? new Room(down.inside(row).pickCell(dice), across.inside(col).pickCell(dice))
                : new Room(down.inside(row).pickWall(dice), across.inside(col).pickWall(dice));
        level.open(room.rows.first, room.cols.first, room.rows.last, room.cols.last);
        return room;
    }

    private int corridorsAt(int row, int col) {
        long eastAndWest = plan.getOpenBits(2 * row + 1, 2 * col) & 0b101;
        return Long.bitCount(eastAndWest)
                + (plan.isOpen(2 * row, 2 * col + 1) ? 1 : 0)
                + (plan.isOpen(2 * row + 2, 2 * col + 1) ? 1 : 0);
    }

    private void digSouthward(Room north, Room south, int border) {
        int exit = north.cols.pick(dice);
        int entry = south.cols.pick(dice);
        level.open(north.rows.last, exit, border, exit);
        level.open(border, exit, border, entry);
        level.open(border, entry, south.rows.first, entry);
    }

    private void digEastward(Room west, Room east, int border) {
        int exit = west.rows.pick(dice);
        int entry = east.rows.pick(dice);
        level.open(exit, west.cols.last, exit, border);
        level.open(exit, border, entry, border);
        level.open(entry, border, entry, east.cols.first);
    }
}
