package karst.app.edit;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.awt.GridLayout;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.text.Texts;
import karst.view.Theme;

/** Two lines below the map: the route and the latest news, then the place, the size and the memory. */
@SuppressWarnings("serial") // Components are never serialised.
final class StatusBar extends JPanel {
    private final JLabel route = Widgets.label(" ", Font.BOLD, 1, Theme.TORCH);
    private final JLabel news = Widgets.label(" ", Font.PLAIN, 1, Theme.FAINT_TEXT);
    private final JLabel place = Widgets.label(" ", Font.PLAIN, 1, Theme.TEXT);
    private final JLabel storage = Widgets.label(" ", Font.PLAIN, 1, Theme.FAINT_TEXT);

    StatusBar() {
        super(new GridLayout(2, 1, 0, 4));
        setBorder(BorderFactory.createEmptyBorder(8, 16, 8, 16));
        news.setHorizontalAlignment(JLabel.RIGHT);
        storage.setHorizontalAlignment(JLabel.RIGHT);
        storage.setToolTipText("Only cells that differ from the background are stored. A dense maze takes a byte"
                + " for every cell.");
        add(line(route, news));
        add(line(place, storage));
    }

    void show(Editor editor, MapCanvas canvas) {
        ChunkedMaze maze = editor.maze();
        Hand hand = canvas.hand();
        Verdict verdict = Verdict.on(editor);
        route.setText(verdict.text());
        route.setForeground(verdict.bad() ? Theme.DANGER : Theme.TORCH);
        place.setText(hand.selection()
                .map(area -> "Rectangle of " + Figures.size(area))
                .or(() -> hand.cellUnderPointer().map(cell -> describe(editor, cell)))
                .orElse(" "));
        storage.setText(String.join(
                "  ·  ",
                Figures.zoom(canvas.scale()),
                Figures.size(Areas.whole(maze)),
                Figures.storage(editor.draft())));
    }

    void tell(String sentence) {
        say(sentence, Theme.FAINT_TEXT);
    }

    void warn(String sentence) {
        say(sentence, Theme.DANGER);
    }

    private static String describe(Editor editor, Cell cell) {
        String distance = editor.fieldKeeper()
                .outcome()
                .map(outcome -> outcome.field().distance(cell.row(), cell.col()))
                .filter(Double::isFinite)
                .map(cost -> "  distance " + Figures.cost(cost))
                .orElse("");
        return "Row " + Figures.count(cell.row()) + "  col " + Figures.count(cell.col()) + "  "
                + Figures.ground(editor.draft(), cell) + distance;
    }

    private void say(String sentence, Color color) {
        news.setText(Texts.inert(sentence));
        news.setForeground(color);
    }

    private static JPanel line(JLabel left, JLabel right) {
        JPanel line = new JPanel(new BorderLayout(24, 0));
        line.add(left, BorderLayout.WEST);
        line.add(right, BorderLayout.CENTER);
        return line;
    }
}
