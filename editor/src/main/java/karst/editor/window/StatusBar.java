package karst.editor.window;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import karst.editor.document.MapDocument;
import karst.editor.model.EditorModel;
import karst.editor.model.RouteStatus;
import karst.editor.model.StatusText;
import karst.editor.search.Reach;
import karst.editor.tools.ToolController;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.text.Texts;
import karst.view.Theme;
import karst.view.map.Areas;

/**
 * The lines below the map: the route and the latest message; the cell, the size and the memory; and how the file was
 * read, if that took a choice.
 */
@SuppressWarnings("serial") // Components are never serialised.
final class StatusBar extends JPanel {
    private final JLabel route = EditorWidgets.label(" ", Font.BOLD, 1, Theme.TORCH);
    private final JLabel message = EditorWidgets.label(" ", Font.PLAIN, 1, Theme.FAINT_TEXT);
    private final JLabel place = EditorWidgets.label(" ", Font.PLAIN, 1, Theme.TEXT);
    private final JLabel storage = EditorWidgets.label(" ", Font.PLAIN, 1, Theme.FAINT_TEXT);
    private final JLabel reading = EditorWidgets.label("", Font.PLAIN, 1, Theme.FAINT_TEXT);

    StatusBar() {
        super(new GridLayout(0, 1, 0, 4));
        setBorder(BorderFactory.createEmptyBorder(8, 16, 8, 16));
        storage.setToolTipText("Only cells that differ from the background are stored. A dense maze takes a byte"
                + " for every cell.");
        setNarrow(false);
    }

    /** Gives each label a line of its own, or else puts them in pairs. */
    void setNarrow(boolean narrow) {
        removeAll();
        message.setHorizontalAlignment(narrow ? JLabel.LEFT : JLabel.RIGHT);
        storage.setHorizontalAlignment(narrow ? JLabel.LEFT : JLabel.RIGHT);
        if (narrow) {
            List.of(route, message, place, storage).forEach(this::add);
        } else {
            add(line(route, message));
            add(line(place, storage));
        }
        if (!reading.getText().isEmpty()) {
            add(reading);
        }
        revalidate();
    }

    void show(EditorModel model, MapCanvas canvas) {
        ChunkedMaze maze = model.maze();
        ToolController toolController = canvas.toolController();
        RouteStatus status = RouteStatus.on(model);
        route.setText(status.text() + StatusText.crowd(model.crowd()));
        route.setForeground(status.failed() ? Theme.DANGER : Theme.TORCH);
        place.setText(toolController
                .selection()
                .map(area -> "Box of " + StatusText.size(area))
                .or(() -> toolController.cellUnderPointer().map(cell -> describe(model, cell)))
                .orElse(" "));
        storage.setText(String.join(
                "  ·  ",
                StatusText.zoom(canvas.scale()),
                StatusText.size(Areas.whole(maze)),
                StatusText.storage(model.document())));
    }

    void showInterpretation(MapDocument document) {
        String text = document.interpretation()
                .map(how -> "How the file was read: " + how + ".")
                .orElse("");
        if (text.equals(reading.getText())) {
            return;
        }
        reading.setText(text);
        reading.setToolTipText(text);
        if (text.isEmpty()) {
            remove(reading);
        } else {
            add(reading);
        }
        revalidate();
    }

    void inform(String sentence) {
        setMessage(sentence, Theme.FAINT_TEXT);
    }

    void warn(String sentence) {
        setMessage(sentence, Theme.DANGER);
    }

    private static String describe(EditorModel model, Cell cell) {
        String distance = model.fieldWorker()
                .result()
                .map(result -> result.field().distance(cell.row(), cell.col()))
                .or(() -> model.surroundings()
                        .reach()
                        .filter(reach -> reach.kind() == Reach.Kind.RANGE)
                        .map(reach -> reach.costTo(cell)))
                .filter(Double::isFinite)
                .map(cost -> "  distance " + StatusText.cost(cost))
                .orElse("");
        return "Row " + StatusText.count(cell.row()) + "  col " + StatusText.count(cell.col()) + "  "
                + StatusText.ground(model.document(), cell)
                + StatusText.placedAt(model.document().placements(), cell) + distance;
    }

    private void setMessage(String sentence, Color color) {
        message.setText(Texts.inert(sentence));
        message.setToolTipText(sentence.isBlank() ? null : message.getText());
        message.setForeground(color);
    }

    private static JPanel line(JLabel left, JLabel right) {
        JPanel line = new JPanel(new BorderLayout(24, 0));
        line.add(left, BorderLayout.WEST);
        line.add(right, BorderLayout.CENTER);
        return line;
    }
}
