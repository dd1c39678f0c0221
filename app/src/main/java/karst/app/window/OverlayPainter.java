package karst.app.window;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import karst.app.game.Narrator;
import karst.view.Theme;
import karst.wumpus.Game;
import karst.wumpus.Status;

/** Paints the cards that lie over the cave: the verdict, the pause and the help. A unit is a pixel. */
final class OverlayPainter {
    private static final String SMELL = "Such rooms glow red, and fume.";
    private static final List<Narrator.Key> MOUSE = List.of(
            new Narrator.Key("Click a door", "walk or shoot that way"),
            new Narrator.Key("Click the hunter", "draw the bow, or lower it"),
            new Narrator.Key("Drag, wheel", "look around"));

    private final Graphics2D graphics;
    private final Dimension size;
    private final Font body = Theme.font(Font.PLAIN, 1.2);
    private final double line = 1.65 * body.getSize2D();

    OverlayPainter(Graphics2D graphics, Dimension size) {
        this.graphics = graphics;
        this.size = size;
    }

    void paint(Moment moment) {
        switch (moment.session().mode()) {
            case PAUSE -> paintPause();
            case HELP -> paintHelp();
            case PLAY, QUIT -> paintVerdict(moment.session().game(), moment.ending());
        }
    }

    private void paintVerdict(Game game, double opacity) {
        if (opacity == 0) {
            return;
        }
        boolean won = game.status() == Status.WON;
        String verdict = won ? "You slew the wumpus" : "The wumpus got you";
        Font font = Theme.font(Font.BOLD, 2.2);
        double width = widthOf(verdict, font) + 3 * line;
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
        graphics.translate(size.width / 2.0, 0.6 * line);
        paintCard(width, 2.2 * line);
        writeCentred(verdict, 1.5 * line, font, won ? Theme.TORCH : Theme.DANGER);
    }

    private void paintPause() {
        openCard(14 * line, 4.6 * line);
        writeCentred("Paused", 2.1 * line, Theme.font(Font.BOLD, 2.2), Theme.TORCH);
        writeCentred("Press P or click to go on.", 3.5 * line, body, Theme.FAINT_TEXT);
    }

    private void paintHelp() {
        List<String> rules = new ArrayList<>(Narrator.RULES);
        rules.set(1, rules.get(1) + " " + SMELL);
        List<Narrator.Key> keys = new ArrayList<>(Narrator.KEYS);
        keys.addAll(MOUSE);
        double width =
                rules.stream().mapToDouble(rule -> widthOf(rule, body)).max().orElse(0);
        openCard(width + 3 * line, (rules.size() + keys.size() + 6) * line);
        writeCentred("How to hunt", 2 * line, Theme.font(Font.BOLD, 2), Theme.TORCH);
        double y = 3.4 * line;
        for (String rule : rules) {
            write(rule, -width / 2, y, body, Theme.TEXT);
            y += line;
        }
        for (Narrator.Key key : keys) {
            write(key.name(), -width / 2, y + 0.6 * line, body.deriveFont(Font.BOLD), Theme.TORCH);
            write(key.effect(), -width / 8, y + 0.6 * line, body, Theme.TEXT);
            y += line;
        }
        writeCentred("Press H or click to go on.", y + 1.4 * line, body, Theme.FAINT_TEXT);
    }

    /** Dims the cave and lays a card in the middle, shrunk if it must be. The origin ends up at its top centre. */
    private void openCard(double width, double height) {
        graphics.setColor(Theme.faded(Theme.NIGHT, 0.72));
        graphics.fillRect(0, 0, size.width, size.height);
        double scale = Math.min(1, Math.min(size.width / (width + line), size.height / (height + line)));
        graphics.translate(size.width / 2.0, size.height / 2.0);
        graphics.scale(scale, scale);
        graphics.translate(0, -height / 2);
        paintCard(width, height);
    }

    private void paintCard(double width, double height) {
        RoundRectangle2D card = new RoundRectangle2D.Double(-width / 2, 0, width, height, line, line);
        graphics.setColor(Theme.PANEL);
        graphics.fill(card);
        graphics.setColor(Theme.EDGE);
        graphics.draw(card);
    }

    private void writeCentred(String text, double y, Font font, Color color) {
        write(text, -widthOf(text, font) / 2, y, font, color);
    }

    private void write(String text, double x, double y, Font font, Color color) {
        graphics.setFont(font);
        graphics.setColor(color);
        graphics.drawString(text, (float) x, (float) y);
    }

    private double widthOf(String text, Font font) {
        return font.getStringBounds(text, graphics.getFontRenderContext()).getWidth();
    }
}
