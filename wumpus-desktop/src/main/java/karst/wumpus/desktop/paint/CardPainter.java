package karst.wumpus.desktop.paint;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import karst.view.Sprite;
import karst.view.Theme;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.CardText;
import karst.wumpus.ui.wording.KeyHelp;
import karst.wumpus.ui.wording.Narrator;

/** Paints the cards that lie over the cave. A unit is a pixel. */
public final class CardPainter {
    /** In lines of text. */
    private static final double WIDEST_CARD = 36;

    private final Graphics2D graphics;
    private final Dimension size;
    private final Font body;
    private final double line;

    public CardPainter(Graphics2D graphics, Dimension size) {
        this.graphics = graphics;
        this.size = size;
        // A card takes the same share of a small window, since that is what the view leaves free for it.
        this.body = Theme.font(Font.PLAIN, Math.max(0.85, Math.min(1.15, size.height / 560.0)));
        this.line = 1.55 * body.getSize2D();
    }

    public void paint(AnimationFrame frame) {
        GameViewState view = frame.view();
        switch (view.mode()) {
            case PAUSE -> paintQuestion("Paused", "Press P or click to go on.");
            case OFFER ->
                paintQuestion(
                        "Go on with your last game?",
                        CardText.offer(view),
                        "Enter or a click resumes it. N starts afresh.");
            case HELP -> paintHelp(view);
            case PLAY, CLEARED, QUIT -> {
                graphics.setComposite(AlphaComposite.SrcOver.derive((float) (view.isDecided() ? frame.ending() : 1)));
                paintFootnote(view);
                paintVerdict(frame);
            }
        }
    }

    private void paintVerdict(AnimationFrame frame) {
        if (!frame.hasEnded()) {
            return;
        }
        String verdict = Narrator.verdict(frame.view());
        Font font = Theme.font(Font.BOLD, Math.min(2.2, size.height / 300.0));
        double height = 1.9 * font.getSize2D();
        graphics.translate(size.width / 2.0, 0.25 * height);
        paintCard(widthOf(verdict, font) + 1.5 * height, 0, height, Theme.EDGE);
        writeCentred(verdict, 0.68 * height, font, frame.view().isLost() ? Theme.DANGER : Theme.TORCH);
    }

    private void paintFootnote(GameViewState view) {
        double widest = Math.min(WIDEST_CARD * line, size.width - 3 * line);
        List<String> lines = wrapped(CardText.footnote(view), widest);
        if (lines.isEmpty()) {
            return;
        }
        double width = widthOf(lines);
        double top = size.height - (lines.size() + 1.5) * line;
        Color edge = view.hint().map(AnnotationPainter::colourOf).orElse(Theme.EDGE);
        graphics.translate(size.width / 2.0, 0);
        paintCard(width + 2 * line, top, (lines.size() + 1) * line, edge);
        writeLines(lines, -width / 2, top + 1.22 * line);
        graphics.translate(-size.width / 2.0, 0);
    }

    private void paintQuestion(String title, String... lines) {
        Font font = Theme.font(Font.BOLD, 2.2);
        openCard(Math.max(widthOf(title, font), widthOf(List.of(lines))) + 4 * line, (3.8 + 1.2 * lines.length) * line);
        writeCentred(title, 2.2 * line, font, Theme.TORCH);
        for (int index = 0; index < lines.length; index++) {
            writeCentred(
                    lines[index],
                    (3.7 + 1.2 * index) * line,
                    body,
                    index + 1 < lines.length ? Theme.TEXT : Theme.FAINT_TEXT);
        }
    }

    private void paintHelp(GameViewState view) {
        List<String> rules = wrapped(Narrator.story(view), WIDEST_CARD * line);
        double width = Math.max(widthOf(rules), 29 * line);
        List<KeyHelp.Entry> keys = CardText.keys(view.rules());
        openCard(width + 3 * line, (rules.size() + keys.size() + 8.2) * line);
        writeCentred("How to hunt", 2 * line, Theme.font(Font.BOLD, 2), Theme.TORCH);
        writeLines(rules, -width / 2, 3.4 * line);
        double y = (rules.size() + 4) * line;
        paintSigns(view, -width / 2, y);
        y += 1.8 * line;
        for (KeyHelp.Entry key : keys) {
            write(key.name(), -width / 2, y, body.deriveFont(Font.BOLD), Theme.TORCH);
            write(key.effect(), 8.5 * line - width / 2, y, body, Theme.TEXT);
            y += line;
        }
        writeCentred("Press Esc or click to go on.", y + 0.9 * line, body, Theme.FAINT_TEXT);
    }

    private void paintSigns(GameViewState view, double left, double y) {
        boolean textbook = view.controls() == Rules.Controls.TURNS;
        List<String> names = textbook
                ? List.of("stench", "breeze", "your mark")
                : List.of("smell", "draught", "your mark", "rustle");
        List<Sprite> signs = List.of(GameSprites.SMELL, GameSprites.DRAUGHT, GameSprites.MARK, GameSprites.RUSTLE);
        for (int index = 0; index < names.size(); index++) {
            double x = left + index * 7 * line;
            signs.get(index).draw(graphics, x + 0.65 * line, y - 0.25 * line, 1.3 * line);
            write(names.get(index), x + 1.7 * line, y, body, Theme.TEXT);
        }
    }

    /** Dims the cave and lays a card in the middle, shrunk if it must be. The origin ends up at its top centre. */
    private void openCard(double width, double height) {
        graphics.setColor(Theme.faded(Theme.NIGHT, 0.72));
        graphics.fillRect(0, 0, size.width, size.height);
        double scale = Math.min(1, Math.min(size.width / (width + line), size.height / (height + line)));
        graphics.translate(size.width / 2.0, size.height / 2.0);
        graphics.scale(scale, scale);
        graphics.translate(0, -height / 2);
        paintCard(width, 0, height, Theme.EDGE);
    }

    private void paintCard(double width, double top, double height, Color edge) {
        RoundRectangle2D card = new RoundRectangle2D.Double(-width / 2, top, width, height, line, line);
        graphics.setColor(Theme.PANEL);
        graphics.fill(card);
        graphics.setColor(edge);
        graphics.draw(card);
    }

    private List<String> wrapped(List<String> paragraphs, double width) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : paragraphs) {
            String current = "";
            for (String word : paragraph.split(" ", -1)) {
                String longer = current.isEmpty() ? word : current + " " + word;
                if (!current.isEmpty() && widthOf(longer, body) > width) {
                    lines.add(current);
                    longer = word;
                }
                current = longer;
            }
            lines.add(current);
        }
        return lines;
    }

    private void writeLines(List<String> lines, double x, double firstBaseline) {
        for (int index = 0; index < lines.size(); index++) {
            write(lines.get(index), x, firstBaseline + index * line, body, Theme.TEXT);
        }
    }

    private void writeCentred(String text, double y, Font font, Color color) {
        write(text, -widthOf(text, font) / 2, y, font, color);
    }

    private void write(String text, double x, double y, Font font, Color color) {
        graphics.setFont(font);
        graphics.setColor(color);
        graphics.drawString(text, (float) x, (float) y);
    }

    private double widthOf(List<String> lines) {
        return lines.stream().mapToDouble(text -> widthOf(text, body)).max().orElse(0);
    }

    private double widthOf(String text, Font font) {
        return font.getStringBounds(text, graphics.getFontRenderContext()).getWidth();
    }
}
