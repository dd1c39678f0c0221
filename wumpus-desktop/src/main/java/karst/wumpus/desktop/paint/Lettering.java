package karst.wumpus.desktop.paint;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import karst.view.Theme;

/** Measures, wraps and writes the text of cards. A unit is a pixel. */
final class Lettering {
    final Font body;

    /** From one baseline of that font to the next. */
    final double line;

    private final Graphics2D graphics;

    /** Takes the size of the body text, as a multiple of the usual. */
    Lettering(Graphics2D graphics, double size) {
        this.graphics = graphics;
        this.body = Theme.font(Font.PLAIN, size);
        this.line = 1.5 * body.getSize2D();
    }

    Font bold(double times) {
        return body.deriveFont(Font.BOLD, (float) (times * body.getSize2D()));
    }

    /** Breaks a paragraph between words, but not within the name of a room. */
    List<String> wrapped(String paragraph, double width) {
        List<String> lines = new ArrayList<>();
        String current = "";
        for (String word : paragraph.split("(?<![Rr]oom) | (?!\\d)", -1)) {
            String longer = current.isEmpty() ? word : current + " " + word;
            if (!current.isEmpty() && widthOf(longer, body) > width) {
                lines.add(current);
                longer = word;
            }
            current = longer;
        }
        lines.add(current);
        return lines;
    }

    void write(String text, double x, double y, Font font, Color color) {
        graphics.setFont(font);
        graphics.setColor(color);
        graphics.drawString(text, (float) x, (float) y);
    }

    void writeCentred(String text, double x, double y, Font font, Color color) {
        write(text, x - widthOf(text, font) / 2, y, font, color);
    }

    double widthOf(List<String> lines, Font font) {
        return lines.stream().mapToDouble(text -> widthOf(text, font)).max().orElse(0);
    }

    double widthOf(String text, Font font) {
        return font.getStringBounds(text, graphics.getFontRenderContext()).getWidth();
    }

    /** Paints the plate that a card's text goes on. */
    void paintPlate(Rectangle2D area, Color edge) {
        RoundRectangle2D plate =
                new RoundRectangle2D.Double(area.getX(), area.getY(), area.getWidth(), area.getHeight(), line, line);
        graphics.setColor(Theme.PANEL);
        graphics.fill(plate);
        graphics.setColor(edge);
        graphics.draw(plate);
    }
}
