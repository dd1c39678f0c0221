package karst.wumpus.desktop.paint;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import karst.view.Theme;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.CardText;
import karst.wumpus.ui.wording.Narrator;
import karst.wumpus.ui.wording.ProgressText;

/**
 * Paints the card beside or below the cave: the verdict and the stars, a notice, and a hint or the rules. A unit is a
 * pixel.
 */
final class NotePainter {
    private static final double MARGIN = 10;
    private static final double WIDEST = 760;

    // In lines of text.
    private static final double PADDING = 0.7;
    private static final double VERDICT = 1.7;

    /** A line of text, and the lines that it takes with the gap after it. */
    private record Row(String text, Color color, double height) {}

    private final Graphics2D graphics;
    private final CanvasParts parts;
    private final AnimationFrame frame;
    private final GameViewState view;
    private final Lettering pen;
    private final double width;

    NotePainter(Graphics2D graphics, CanvasParts parts, AnimationFrame frame) {
        this.graphics = graphics;
        this.parts = parts;
        this.frame = frame;
        this.view = frame.view();
        this.pen = new Lettering(graphics, parts.isBeside() && parts.card().getHeight() > 520 ? 1.1 : 0.92);
        this.width = Math.min(WIDEST, parts.card().getWidth() - 2 * MARGIN);
    }

    /** A card that is too long for its place below the cave grows over it. */
    void paint() {
        List<Row> rows = rows();
        if (rows.isEmpty() && !frame.hasEnded()) {
            return;
        }
        List<ProgressText.Star> stars = frame.hasEnded() ? ProgressText.stars(view) : List.of();
        double starLines = stars.isEmpty() ? 0 : parts.isBeside() ? 3.6 : 2.7;
        double lines = (frame.hasEnded() ? VERDICT : 0)
                + starLines
                + rows.stream().mapToDouble(Row::height).sum();
        double height = (lines + 2 * PADDING - 0.3) * pen.line;
        Rectangle2D place = parts.card();
        double top = parts.isBeside() ? 2 * MARGIN : Math.min(place.getY(), place.getMaxY() - MARGIN / 2 - height);
        double left = place.getCenterX() - width / 2;
        pen.paintPlate(
                new Rectangle2D.Double(left, top, width, height),
                view.hint().map(AnnotationPainter::colourOf).orElse(Theme.EDGE));
        double y = top + PADDING * pen.line;
        if (frame.hasEnded()) {
            Color tone = view.isLost() ? Theme.DANGER : Theme.TORCH;
            pen.writeCentred(
                    Narrator.verdict(view), place.getCenterX(), y + pen.line, fitting(Narrator.verdict(view)), tone);
            paintStars(stars, y + VERDICT * pen.line, starLines * pen.line);
            y += (VERDICT + starLines) * pen.line;
        }
        for (Row row : rows) {
            pen.write(row.text(), left + PADDING * pen.line, y + 0.65 * pen.line, pen.body, row.color());
            y += row.height() * pen.line;
        }
    }

    /** Where there is space for them, the rules stay in sight. */
    private List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        if (frame.mayNarrate() && !view.notice().isEmpty()) {
            add(view.notice(), Theme.TORCH, rows);
        }
        List<String> note = view.isDecided() && !frame.hasEnded() ? List.of() : CardText.footnote(view);
        if (!parts.isBeside() && !note.isEmpty()) {
            add(String.join(" ", note), Theme.TEXT, rows);
        } else if (!note.isEmpty()) {
            note.forEach(paragraph -> add(paragraph, Theme.TEXT, rows));
        } else if (parts.isBeside() && !frame.hasEnded()) {
            CardText.reminder(view).forEach(paragraph -> add(paragraph, Theme.FAINT_TEXT, rows));
        }
        return rows;
    }

    private void add(String paragraph, Color color, List<Row> rows) {
        if (!rows.isEmpty() && parts.isBeside()) {
            rows.add(new Row("", color, 0.5));
        }
        pen.wrapped(paragraph, width - 2 * PADDING * pen.line).forEach(line -> rows.add(new Row(line, color, 1)));
    }

    private Font fitting(String verdict) {
        return pen.bold(Math.min(1.4, (width - pen.line) / pen.widthOf(verdict, pen.bold(1))));
    }

    /** They swell one after another as the end is revealed. */
    private void paintStars(List<ProgressText.Star> stars, double top, double height) {
        double radius = (height - 1.5 * pen.line) / 2;
        for (int index = 0; index < stars.size(); index++) {
            ProgressText.Star star = stars.get(index);
            double x = parts.card().getCenterX() + (index - 1) * 3.7 * pen.line;
            Graphics2D own = (Graphics2D) graphics.create();
            own.translate(x, top + radius);
            Pen.stroke(own, Pen.star(radius), star.isEarned() ? Theme.TORCH : Theme.FAINT_TEXT, 1.5);
            own.fill(Pen.star(
                    star.isEarned() ? radius * Math.max(0, Math.min(1, stars.size() * frame.ending() - index)) : 0));
            own.dispose();
            pen.writeCentred(
                    star.label(),
                    x,
                    top + 2 * radius + 0.85 * pen.line,
                    pen.body,
                    star.isEarned() ? Theme.TEXT : Theme.FAINT_TEXT);
        }
    }
}
