package karst.formats.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import karst.formats.map.MapData;
import karst.formats.map.MapWriter;
import karst.formats.map.RowScanner;
import karst.maze.ChunkedMaze;

/** Writes a map as SVG: black walls on white, a unit for each cell, and a path for each row's runs of walls. */
public final class SvgMapWriter implements MapWriter {
    /** A small map is shown enlarged, by a whole factor, to at most so many pixels. */
    private static final int SHOWN_SIDE = 1_024;

    private static final int MAX_SCALE = 16;

    @Override
    public String extension() {
        return ".svg";
    }

    @Override
    public void write(MapData map, OutputStream out) throws IOException {
        ChunkedMaze maze = map.maze();
        int width = maze.getWidth();
        int height = maze.getHeight();
        int scale = Math.max(1, Math.min(MAX_SCALE, SHOWN_SIDE / Math.max(width, height)));
        Writer svg = new BufferedWriter(new OutputStreamWriter(out, US_ASCII));
        svg.write("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + width * scale + "\" height=\"" + height * scale
                + "\" viewBox=\"0 0 " + width + " " + height + "\" shape-rendering=\"crispEdges\">\n");
        svg.write("<rect width=\"" + width + "\" height=\"" + height + "\" fill=\"#fff\"/>\n");
        svg.write("<g fill=\"none\" stroke=\"#000\">\n");
        RowScanner scan = new RowScanner(maze);
        for (int row = 0; row < height; row++) {
            writeRow(scan, row, width, svg);
        }
        svg.write("</g>\n</svg>\n");
        svg.flush();
    }

    private static void writeRow(RowScanner scan, int row, int width, Writer svg) throws IOException {
        int start = next(scan, row, width, 0, false);
        if (start == width) {
            return;
        }
        svg.write("<path d=\"M" + start + " " + row + ".5");
        while (start < width) {
            int end = next(scan, row, width, start, true);
            svg.write("h" + (end - start));
            start = next(scan, row, width, end, false);
            svg.write(start < width ? "m" + (start - end) + " 0" : "\"/>\n");
        }
    }

    /** Returns the first column from this one on that is open, or that is not; or else the width. */
    private static int next(RowScanner scan, int row, int width, int from, boolean open) {
        long ahead = -1L << (from % Long.SIZE);
        for (int left = from - from % Long.SIZE; left < width; left += Long.SIZE) {
            long wanted = ahead & (open ? scan.openBits(row, left) : ~scan.openBits(row, left));
            if (wanted != 0) {
                return left + Long.numberOfTrailingZeros(wanted);
            }
            ahead = -1L;
        }
        return width;
    }
}
