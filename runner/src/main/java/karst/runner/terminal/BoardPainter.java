package karst.runner.terminal;

import info.gridworld.grid.Location;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import karst.console.screen.TerminalCapabilities;
import karst.console.screen.TerminalCapabilities.Palette;
import karst.console.screen.Typesetter;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** Draws a {@link BoardSnapshot} as lines of text: the grid between its rulers, and the legend. */
final class BoardPainter {
    private static final Tile SELECTED_DOT = new Tile(Tile.Kind.OCCUPANT, "", Color.WHITE, null);
    private static final int[] RULER_STEPS = {1, 2, 5, 10, 20};

    private final BoardSnapshot board;
    private final BoardViewport.Frame frame;
    private final Palette palette;
    private final boolean hasHalfBlocks;
    private final Optional<Location> culprit;

    /** Takes the cell of an actor that has failed, to mark it. */
    BoardPainter(BoardSnapshot board, Optional<Location> culprit, TerminalCapabilities terminal) {
        this.board = board;
        this.frame = board.frame();
        this.palette = terminal.palette();
        this.hasHalfBlocks = terminal.unicode() && palette == Palette.RICH;
        this.culprit = culprit;
    }

    List<AttributedString> grid() {
        List<AttributedString> lines = new ArrayList<>(List.of(columnRuler()));
        for (int row = 0; row < frame.rows(); row += frame.isOverview() ? 2 : 1) {
            AttributedStringBuilder line = new AttributedStringBuilder();
            line.append(Typesetter.right(faint(frame.cellAt(row, 0).getRow() + " "), frame.gutter()));
            for (int col = 0; col < frame.cols(); col++) {
                line.append(frame.isOverview() ? halves(row, col) : cell(row, col));
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    /** Returns an item for each class. */
    List<AttributedString> legend() {
        return board.legend().stream()
                .map(entry -> Typesetter.join(
                        new AttributedString(
                                palette == Palette.RICH
                                        ? " " + entry.sample().text() + " "
                                        : entry.sample().text(),
                                BoardColors.styleOf(entry.sample(), palette)),
                        new AttributedString(" " + entry.name() + " "),
                        faint(String.valueOf(entry.count()))))
                .toList();
    }

    /** Numbers every column, or every second, fifth and so on, as the numbers fit. */
    private AttributedString columnRuler() {
        long last = frame.left() + (frame.cols() - 1) * frame.scale();
        int digits = Math.max(
                Long.toString(frame.left()).length(), Long.toString(last).length());
        int step = 1;
        for (int at = 0; step * frame.tileWidth() <= digits; at++) {
            step = RULER_STEPS[at];
        }
        StringBuilder ruler = new StringBuilder();
        for (int col = 0; col < frame.cols(); col++) {
            long number = frame.left() + col * frame.scale();
            int column = frame.gutter() + col * frame.tileWidth() + (frame.tileWidth() - 1) / 2;
            if (Math.floorDiv(number, frame.scale()) % step == 0) {
                ruler.append(" ".repeat(Math.max(0, column - ruler.length()))).append(number);
            }
        }
        return faint(ruler.toString());
    }

    private AttributedString cell(int row, int col) {
        Tile tile = board.tiles().get(row).get(col);
        int width = frame.tileWidth();
        AttributedString text = new AttributedString(
                switch (tile.kind()) {
                    case FLOOR, REMEMBERED_FLOOR -> "·";
                    case WALL -> "█".repeat(width);
                    case REMEMBERED_WALL -> (palette == Palette.RICH ? "█" : "░").repeat(width);
                    case UNSEEN, OCCUPANT -> tile.text();
                });
        // An arrow hangs to the right of its symbol, which stands where the floor has its dot.
        int indent = Math.min(width - text.columnLength(), (width - text.columnLength() + 1) / 2);
        indent = text.columnLength() == 1 ? (width - 1) / 2 : indent;
        String padded = Typesetter.left(Typesetter.join(Typesetter.blank(indent), text), width)
                .toString();
        AttributedStyle style = BoardColors.styleOf(tile, palette);
        if (isAt(culprit, row, col)) {
            style = RunStyles.error(palette);
        } else if (isAt(board.selection(), row, col)) {
            style = AttributedStyle.INVERSE;
            padded = padded.replace('█', '░');
        }
        return new AttributedString(padded, style);
    }

    private AttributedString halves(int row, int col) {
        Tile upper = dotAt(row, col);
        Tile lower = row + 1 < frame.rows() ? dotAt(row + 1, col) : null;
        if (hasHalfBlocks) {
            return new AttributedString("▀", BoardColors.styleOfHalves(upper, lower));
        }
        int shape = (isOccupant(upper) ? 1 : 0) + (isOccupant(lower) ? 2 : 0);
        Tile shown = lower != null && shape == 2 ? lower : upper;
        if (shape == 0) {
            String ground = shown.kind() == Tile.Kind.WALL ? "░" : " ";
            return faint(ground);
        }
        Tile ink = new Tile(Tile.Kind.OCCUPANT, "", shown.fill() != null ? shown.fill() : shown.ink(), null);
        return new AttributedString(" ▀▄█".substring(shape, shape + 1), BoardColors.styleOf(ink, palette));
    }

    private Tile dotAt(int row, int col) {
        return isAt(board.selection(), row, col)
                ? SELECTED_DOT
                : board.tiles().get(row).get(col);
    }

    private static boolean isOccupant(@Nullable Tile tile) {
        return tile != null && tile.kind() == Tile.Kind.OCCUPANT;
    }

    private boolean isAt(Optional<Location> cell, int row, int col) {
        return cell.isPresent() && frame.rowOf(cell.get()) == row && frame.colOf(cell.get()) == col;
    }

    private AttributedString faint(String text) {
        return new AttributedString(text, RunStyles.faint(palette));
    }
}
