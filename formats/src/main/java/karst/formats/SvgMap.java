package karst.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import karst.maze.ChunkedMaze;

/** A drawing of black walls on white, a unit for each cell. A row is a path, with a stroke for each run of walls. */
final class SvgMap implements MapWriter {
    /** A small map is shown enlarged, by a whole factor, to at most so many pixels. */
    private static final int SHOWN_SIDE = 1_024;

    private static final int MAX_SCALE = 16;

    @Override
    public String extension() {
        return ".svg";
    }

    @Override
    public void write(MapFile map, OutputStream out) throws IOException {
        ChunkedMaze maze = map.maze();
        int width = maze.getWidth();
        int height = maze.getHeight();
        int scale = Math.max(1, Math.min(MAX_SCALE, SHOWN_SIDE / Math.max(width, height)));
        Writer svg = new BufferedWriter(new OutputStreamWriter(out, US_ASCII));
        svg.write("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + width * scale + "\" height=\"" + height * scale
                + "\" viewBox=\"0 0 " + width + " " + height + "\" shape-rendering=\"crispEdges\">\n");
        svg.write("<rect width=\"" + width + "\" height=\"" + height + "\" fill=\"#fff\"/>\n");
        svg.write("<g fill=\"none\" stroke=\"#000\">\n");
        for (int row = 0; row < height; row++) {
            writeRow(maze, row, svg);
        }
        svg.write("</g>\n</svg>\n");
        svg.flush();
    }

    private static void writeRow(ChunkedMaze maze, int row, Writer svg) throws IOException {
        int start = next(maze, row, 0, false);
        if (start == maze.getWidth()) {
            return;
        }
        svg.write("<path d=\"M" + start + " " + row + ".5");
        while (start < maze.getWidth()) {
            int end = next(maze, row, start, true);
            svg.write("h" + (end - start));
            start = next(maze, row, end, false);
            svg.write(start < maze.getWidth() ? "m" + (start - end) + " 0" : "\"/>\n");
        }
    }

    /** Returns the first column from this one on that is open, or that is not; or else the width. */
    private static int next(ChunkedMaze maze, int row, int from, boolean open) {
        for (int col = from; col < maze.getWidth(); col += Long.SIZE) {
            long wanted = open ? maze.getOpenBits(row, col) : ~maze.getOpenBits(row, col);
            if (wanted != 0) {
                return col + Long.numberOfTrailingZeros(wanted);
            }
        }
        return maze.getWidth();
    }
}
