package karst.path.hierarchy;

import java.util.Arrays;
import karst.path.grid.Schedule;

/**
 * Finds a small separator of a connected piece of a grid: a seam, as in seam carving, that runs through all its rows or
 * all its columns. Dynamic programming finds the one that meets the fewest open cells, so it follows walls where it
 * can.
 *
 * <p>The seam crosses <em>lines</em>, and in each covers a range of <em>places</em>. One instance serves piece after
 * piece.
 */
final class Seam {
    static final int BEFORE = 0;
    static final int ON = 1;
    static final int AFTER = 2;

    /** It stays in a band that leaves so much of the piece on each side. */
    private static final double LEAST_SHARE = 0.25;

    /** The band is narrowed where it would have more cells than this for each vertex. */
    private static final int MOST_CELLS_PER_VERTEX = 8;

    private static final int WORK_PER_CELL = 12;

    // The seam came to a cell from the line before, and then moved by -1, 0 or 1 places; or along the line.
    private static final int ALONG = 2;

    private final AdjacencyLists graph;
    private final int[] lineOf;
    private final int[] placeOf;
    private final Schedule schedule;

    /** For each place, how many vertices of the piece it has. Between pieces all are 0. */
    private final int[] counts;

    // For each place of the band: what a vertex there costs, and the cheapest seam to it in this line and the last.
    private final float[] prices;
    private float[] totals;
    private float[] totalsBefore;

    // For each line of the piece, the places that the seam covers.
    private final int[] lows;
    private final int[] highs;

    // For each cell of the band: its vertex if it is in the piece, and how the cheapest seam came to it.
    private int[] band = {};
    private byte[] moves = {};

    private final int[] sideCounts = new int[3];
    private int firstLine;
    private int lastLine;
    private int firstPlace;
    private int lastPlace;

    /** Takes the line and the place of each vertex, and how many of each the grid has. */
    Seam(AdjacencyLists graph, int[] lineOf, int[] placeOf, int lines, int places, Schedule schedule) {
        this.graph = graph;
        this.lineOf = lineOf;
        this.placeOf = placeOf;
        this.schedule = schedule;
        this.counts = new int[places];
        this.prices = new float[places];
        this.totals = new float[places];
        this.totalsBefore = new float[places];
        this.lows = new int[lines];
        this.highs = new int[lines];
    }

    /** Schedules the search through a range of some vertices. */
    void find(int[] vertices, int from, int to) {
        firstLine = Integer.MAX_VALUE;
        firstPlace = Integer.MAX_VALUE;
        lastLine = 0;
        lastPlace = 0;
        Arrays.fill(sideCounts, 0);
        schedule.forRanges(from, to, 4, (first, end) -> measure(vertices, first, end));
        schedule.once(() -> {
            chooseBand(to - from);
            schedule.forRanges(from, to, 4, (first, end) -> enter(vertices, first, end));
            schedule.forRanges(0, lines(), width() * WORK_PER_CELL, this::cross);
            schedule.once(this::traceBack);
            schedule.forRanges(from, to, 4, (first, end) -> countSides(vertices, first, end));
        });
    }

    /** Returns where a vertex of the piece lies. Some vertex lies on the seam, or else some on each side. */
    int sideOf(int vertex) {
        int place = placeOf[vertex];
        return (place >= lows[lineOf[vertex]] ? 1 : 0) + (place > highs[lineOf[vertex]] ? 1 : 0);
    }

    /** Returns its size beside the sizes of its sides. The lower, the better it separates. */
    double sparsity() {
        return sideCounts[ON] / ((sideCounts[BEFORE] + 0.5) * (sideCounts[AFTER] + 0.5));
    }

    private int lines() {
        return lastLine - firstLine + 1;
    }

    private int width() {
        return lastPlace - firstPlace + 1;
    }

    private void measure(int[] vertices, int from, int to) {
        for (int index = from; index < to; index++) {
            int vertex = vertices[index];
            firstLine = Math.min(firstLine, lineOf[vertex]);
            lastLine = Math.max(lastLine, lineOf[vertex]);
            firstPlace = Math.min(firstPlace, placeOf[vertex]);
            lastPlace = Math.max(lastPlace, placeOf[vertex]);
            counts[placeOf[vertex]]++;
        }
    }

    /** Narrows the places to the band, and prices each by how unevenly it parts the piece. */
    private void chooseBand(int total) {
        int low = firstPlace;
        int median = firstPlace;
        int high = firstPlace;
        int before = 0;
        for (int place = firstPlace; place <= lastPlace; place++) {
            low = before <= total * LEAST_SHARE ? place : low;
            median = 2 * before <= total ? place : median;
            high = before < total * (1 - LEAST_SHARE) ? place : high;
            double share = (before + counts[place] / 2.0) / total;
            prices[place] = (float) (1 / (share * (1 - share)));
            before += counts[place];
            counts[place] = 0;
        }
        schedule.spend(8L * width());
        int reach = total / lines() * MOST_CELLS_PER_VERTEX / 2;
        firstPlace = Math.max(low, median - reach);
        lastPlace = Math.min(high, median + reach);
        if (band.length < lines() * width()) {
            band = new int[lines() * width()];
            moves = new byte[band.length];
        }
        Arrays.fill(band, 0, lines() * width(), Vertices.NONE);
        Arrays.fill(totals, 0, width(), 0);
    }

    private void enter(int[] vertices, int from, int to) {
        for (int index = from; index < to; index++) {
            int vertex = vertices[index];
            if (placeOf[vertex] >= firstPlace && placeOf[vertex] <= lastPlace) {
                band[(lineOf[vertex] - firstLine) * width() + placeOf[vertex] - firstPlace] = vertex;
            }
        }
    }

    private void cross(int fromLine, int toLine) {
        int width = width();
        for (int line = fromLine; line < toLine; line++) {
            float[] spare = totalsBefore;
            totalsBefore = totals;
            totals = spare;
            int first = line * width;
            for (int place = 0; place < width; place++) {
                stepDown(first + place, place, width);
            }
            for (int place = 1; place < width; place++) {
                stepAlong(first + place, place, 1);
            }
            for (int place = width - 2; place >= 0; place--) {
                stepAlong(first + place, place, -1);
            }
        }
    }

    /** The seam may move diagonally only where no edge joins the two cells that it passes between. */
    private void stepDown(int cell, int place, int width) {
        float best = totalsBefore[place];
        int move = 0;
        if (place > 0 && totalsBefore[place - 1] < best && !areJoined(cell - 1, cell - width)) {
            best = totalsBefore[place - 1];
            move = 1;
        }
        if (place + 1 < width && totalsBefore[place + 1] < best && !areJoined(cell + 1, cell - width)) {
            best = totalsBefore[place + 1];
            move = -1;
        }
        totals[place] = best + priceOf(cell, place);
        moves[cell] = (byte) move;
    }

    private void stepAlong(int cell, int place, int direction) {
        float total = totals[place - direction] + priceOf(cell, place);
        if (total < totals[place]) {
            totals[place] = total;
            moves[cell] = (byte) (ALONG * direction);
        }
    }

    private float priceOf(int cell, int place) {
        return band[cell] == Vertices.NONE ? 0 : prices[firstPlace + place];
    }

    private boolean areJoined(int cell, int other) {
        return band[cell] != Vertices.NONE && band[other] != Vertices.NONE && graph.joins(band[cell], band[other]);
    }

    private void traceBack() {
        int place = width() / 2;
        for (int other = 0; other < width(); other++) {
            place = totals[other] < totals[place] ? other : place;
        }
        for (int line = lines() - 1; line >= 0; line--) {
            int exit = place;
            while (Math.abs(moves[line * width() + place]) == ALONG) {
                place -= moves[line * width() + place] / ALONG;
            }
            lows[firstLine + line] = firstPlace + Math.min(place, exit);
            highs[firstLine + line] = firstPlace + Math.max(place, exit);
            place -= moves[line * width() + place];
        }
    }

    private void countSides(int[] vertices, int from, int to) {
        for (int index = from; index < to; index++) {
            sideCounts[sideOf(vertices[index])]++;
        }
    }
}
