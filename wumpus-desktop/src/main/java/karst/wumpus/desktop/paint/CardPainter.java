package karst.wumpus.desktop.paint;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import karst.view.Sprite;
import karst.view.Theme;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.Warning;
import karst.wumpus.ui.wording.CardText;
import karst.wumpus.ui.wording.KeyHelp;
import karst.wumpus.ui.wording.Narrator;
import karst.wumpus.ui.wording.ProgressText;

/** Paints the cards that go with the cave: the note beside it, or one that lies over it. A unit is a pixel. */
public final class CardPainter {
    /** In lines of text. */
    private static final double WIDEST_CARD = 38;

    private final Graphics2D graphics;
    private final Dimension size;
    private final Lettering pen;
    private final double line;

    public CardPainter(Graphics2D graphics, Dimension size) {
        this.graphics = graphics;
        this.size = size;
        this.pen = new Lettering(graphics, 1.1);
        this.line = pen.line;
    }

    public void paint(AnimationFrame frame, CanvasParts parts) {
        GameViewState view = frame.view();
        switch (view.mode()) {
            case PAUSE -> paintQuestion("Paused", List.of("Press P or click to go on."));
            case OFFER ->
                paintQuestion(
                        "Go on with your last game?",
                        List.of(CardText.offer(view), "Enter or a click resumes it. N starts afresh."));
            case HELP -> paintHelp(view);
            case STATISTICS -> paintStatistics(view);
            case PLAY, CLEARED, QUIT -> new NotePainter(graphics, parts, frame).paint();
        }
    }

    private void paintQuestion(String title, List<String> lines) {
        double width = Math.max(pen.widthOf(title, pen.bold(2)), pen.widthOf(lines, pen.body));
        openCard(title, width, 1.2 * lines.size());
        for (int index = 0; index < lines.size(); index++) {
            pen.writeCentred(
                    lines.get(index),
                    0,
                    1.2 * index * line,
                    pen.body,
                    index + 1 < lines.size() ? Theme.TEXT : Theme.FAINT_TEXT);
        }
    }

    private void paintHelp(GameViewState view) {
        List<KeyHelp.Entry> keys = CardText.keys(view.rules());
        double width = Math.max(widthOf(keys), Math.min(WIDEST_CARD * line, size.width - 4 * line));
        List<String> rules = new ArrayList<>();
        Narrator.help(view).forEach(paragraph -> rules.addAll(pen.wrapped(paragraph, width)));
        openCard("How to hunt", width, rules.size() + keys.size() + 4);
        for (int index = 0; index < rules.size(); index++) {
            pen.write(rules.get(index), -width / 2, index * line, pen.body, Theme.TEXT);
        }
        paintSigns(view, -width / 2, (rules.size() + 0.6) * line);
        writeTable(keys, -width / 2, (rules.size() + 2.3) * line);
        pen.writeCentred(
                "Press Esc or click to go on.", 0, (rules.size() + keys.size() + 3) * line, pen.body, Theme.FAINT_TEXT);
    }

    private void paintStatistics(GameViewState view) {
        List<KeyHelp.Entry> rows = ProgressText.statistics(view.standing());
        String share = ProgressText.shareLine(view).orElse("T starts today's packs.");
        double width = Math.max(widthOf(rows), pen.widthOf(share, pen.body));
        openCard("Your hunts", width, rows.size() + 3.2);
        writeTable(rows, -widthOf(rows) / 2, 0);
        pen.writeCentred(share, 0, (rows.size() + 0.7) * line, pen.body, Theme.TEXT);
        pen.writeCentred("Only first attempts count.", 0, (rows.size() + 2.2) * line, pen.body, Theme.FAINT_TEXT);
    }

    /** Shows only the signs that the level can have. */
    private void paintSigns(GameViewState view, double left, double y) {
        Map<String, Sprite> signs = new LinkedHashMap<>();
        if (CardText.mayHave(Warning.SMELL, view)) {
            signs.put(CardText.nameOf(Warning.SMELL, view), GameSprites.SMELL);
        }
        if (CardText.mayHave(Warning.DRAUGHT, view)) {
            signs.put(CardText.nameOf(Warning.DRAUGHT, view), GameSprites.DRAUGHT);
        }
        if (CardText.mayHave(Warning.RUSTLE, view)) {
            signs.put(CardText.nameOf(Warning.RUSTLE, view), GameSprites.RUSTLE);
        }
        signs.put("marked: wumpus", GameSprites.MARK);
        signs.put("safe", GameSprites.SAFE_MARK);
        double x = left;
        for (Map.Entry<String, Sprite> sign : signs.entrySet()) {
            sign.getValue().draw(graphics, x + 0.65 * line, y - 0.25 * line, 1.3 * line);
            pen.write(sign.getKey(), x + 1.6 * line, y, pen.body, Theme.TEXT);
            x += 2.6 * line + pen.widthOf(sign.getKey(), pen.body);
        }
    }

    private void writeTable(List<KeyHelp.Entry> rows, double left, double firstBaseline) {
        for (int index = 0; index < rows.size(); index++) {
            double y = firstBaseline + index * line;
            pen.write(rows.get(index).name(), left, y, pen.bold(1), Theme.TORCH);
            pen.write(rows.get(index).effect(), left + widthOfNames(rows), y, pen.body, Theme.TEXT);
        }
    }

    private double widthOf(List<KeyHelp.Entry> rows) {
        return widthOfNames(rows)
                + pen.widthOf(rows.stream().map(KeyHelp.Entry::effect).toList(), pen.body);
    }

    private double widthOfNames(List<KeyHelp.Entry> rows) {
        return pen.widthOf(rows.stream().map(KeyHelp.Entry::name).toList(), pen.bold(1)) + line;
    }

    /**
     * Dims the cave, and lays a card for so many lines in the middle, shrunk if it must be. The origin ends up in the
     * middle of the first baseline below its title.
     */
    private void openCard(String title, double textWidth, double lines) {
        double width = textWidth + 3 * line;
        double height = (lines + 3.6) * line;
        graphics.setColor(Theme.faded(Theme.NIGHT, 0.72));
        graphics.fillRect(0, 0, size.width, size.height);
        double scale = Math.min(1, Math.min(size.width / (width + line), size.height / (height + line)));
        graphics.translate(size.width / 2.0, size.height / 2.0);
        graphics.scale(scale, scale);
        graphics.translate(0, -height / 2);
        pen.paintPlate(new Rectangle2D.Double(-width / 2, 0, width, height), Theme.EDGE);
        pen.writeCentred(title, 0, 2.1 * line, pen.bold(2), Theme.TORCH);
        graphics.translate(0, 3.6 * line);
    }
}
