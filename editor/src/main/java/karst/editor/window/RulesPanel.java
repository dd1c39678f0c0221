package karst.editor.window;

import java.awt.BorderLayout;
import java.awt.Font;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;
import karst.editor.model.EditorModel;
import karst.editor.model.StatusText;
import karst.editor.search.MoverOption;
import karst.editor.search.MoverSettings;
import karst.editor.tools.ToolController;
import karst.path.Corners;
import karst.path.Moves;
import karst.path.PathOptions;
import karst.view.Theme;

/** The side panel of move rules. One that has no meaning on the map is greyed out, with the reason beneath it. */
@SuppressWarnings("serial") // Components are never serialised.
final class RulesPanel extends JScrollPane {
    private static final int NOTE_COLUMNS = 20;
    private static final List<Integer> LINK_COSTS = List.of(0, 1, 2, 3, 5, 10, 20, 50, 100);
    private static final List<Integer> SIDES =
            IntStream.rangeClosed(1, PathOptions.LARGEST_MOVER).boxed().toList();

    private final EditorModel model;
    private final Box column = Box.createVerticalBox();
    private final JComboBox<Moves> moves;
    private final JComboBox<Corners> corners;
    private final JCheckBox wrapCols;
    private final JCheckBox wrapRows;
    private final JComboBox<Integer> width;
    private final JComboBox<Integer> height;
    private final JTextArea cornersNote = note("");
    private final JTextArea wrapNote = note("");
    private final JTextArea sizeNote = note("");

    /** What the controls last showed. */
    private List<?> shown = List.of();

    RulesPanel(EditorModel model, ToolController tools) {
        super(VERTICAL_SCROLLBAR_AS_NEEDED, HORIZONTAL_SCROLLBAR_NEVER);
        this.model = model;
        moves = movesChoice(chosen -> change(mover -> mover.withMoves(chosen)));
        corners = EditorWidgets.labelled(
                EditorWidgets.choice(
                        List.of(Corners.values()),
                        "How many of the two cells beside a diagonal step may be walls",
                        chosen -> change(mover -> mover.withCorners(chosen))),
                RulesPanel::labelOf);
        wrapCols = box("Right edge joins left", mover -> mover.withWrap(mover.wrapsRows(), !mover.wrapsCols()));
        wrapRows = box("Bottom edge joins top", mover -> mover.withWrap(!mover.wrapsRows(), mover.wrapsCols()));
        width = EditorWidgets.choice(
                SIDES,
                "How many cells wide the traveller is, from S to the right",
                side -> change(mover -> mover.withSize(side, mover.height())));
        height = EditorWidgets.choice(
                SIDES,
                "How many cells tall the traveller is, from S downward",
                side -> change(mover -> mover.withSize(mover.width(), side)));
        JComboBox<Integer> linkCost = EditorWidgets.choice(
                LINK_COSTS,
                "What it costs to take a shortcut that the Link tool makes from now on",
                tools::setLinkCost);
        EditorWidgets.show(linkCost, tools.linkCost());
        section("Cells and steps", moves);
        section("Cut corners", corners, cornersNote);
        section("Wrap around", wrapCols, wrapRows, wrapNote);
        section(
                "Traveller's width and height",
                sizeRow(),
                note("The traveller follows the route. A larger one needs wider gaps."),
                sizeNote);
        section("Cost of a new link", linkCost);
        section(
                "Saving",
                note("A .karst file keeps hexes and diamonds."
                        + " The other rules, links and occupied cells are not saved."));
        JPanel page = new JPanel(new BorderLayout());
        page.setBorder(BorderFactory.createEmptyBorder(12, 16, 0, 16));
        page.add(column, BorderLayout.NORTH);
        setViewportView(page);
        setBorder(null);
        getVerticalScrollBar().setUnitIncrement(getFont().getSize());
        setVisible(false);
    }

    /** Makes a list of all the moves, by plain names. */
    static JComboBox<Moves> movesChoice(Consumer<Moves> chosen) {
        JComboBox<Moves> choice = EditorWidgets.choice(
                List.of(Moves.values()), "The shape of the cells, and the steps between them", chosen);
        choice.setMaximumRowCount(choice.getItemCount());
        return EditorWidgets.labelled(choice, RulesPanel::labelOf);
    }

    /** Updates each control from the model. */
    void refresh() {
        MoverSettings mover = model.mover();
        List<?> state = List.of(mover, model.maze().getWidth(), model.maze().getHeight());
        if (state.equals(shown)) {
            return;
        }
        shown = state;
        EditorWidgets.show(moves, mover.moves());
        EditorWidgets.show(corners, mover.corners());
        EditorWidgets.show(width, mover.width());
        EditorWidgets.show(height, mover.height());
        wrapCols.setSelected(mover.wrapsCols());
        wrapRows.setSelected(mover.wrapsRows());
        explain(cornersNote, allow(MoverOption.CUT_CORNERS, corners));
        explain(sizeNote, allow(MoverOption.LARGE_MOVER, width, height));
        Optional<String> ofCols = allow(MoverOption.WRAP_COLS, wrapCols);
        explain(wrapNote, allow(MoverOption.WRAP_ROWS, wrapRows).or(() -> ofCols));
    }

    private Optional<String> allow(MoverOption option, JComponent... controls) {
        Optional<String> obstacle = option.obstacle(model.mover().moves(), model.maze());
        Arrays.stream(controls).forEach(control -> control.setEnabled(obstacle.isEmpty()));
        return obstacle;
    }

    private void change(UnaryOperator<MoverSettings> change) {
        MoverSettings next = change.apply(model.mover());
        if (!next.equals(model.mover())) {
            model.setMover(next);
        }
    }

    private JCheckBox box(String label, UnaryOperator<MoverSettings> toggle) {
        JCheckBox box = EditorWidgets.unfocused(new JCheckBox(label));
        box.addActionListener(event -> change(toggle));
        return box;
    }

    private JComponent sizeRow() {
        return EditorWidgets.row(8, width, EditorWidgets.label("×", Font.PLAIN, 1, Theme.FAINT_TEXT), height);
    }

    private void section(String title, JComponent... controls) {
        column.add(EditorWidgets.label(title, Font.BOLD, 1, Theme.TEXT));
        for (JComponent control : controls) {
            control.setAlignmentX(LEFT_ALIGNMENT);
            column.add(Box.createVerticalStrut(4));
            column.add(control);
        }
        column.add(Box.createVerticalStrut(14));
    }

    private static void explain(JTextArea note, Optional<String> obstacle) {
        note.setText(obstacle.map(StatusText::sentence).orElse(""));
        note.setVisible(obstacle.isPresent());
    }

    private static JTextArea note(String text) {
        JTextArea note = MessageDialogs.paragraph(text, Theme.font(Font.PLAIN, 0.9), NOTE_COLUMNS);
        note.setForeground(Theme.FAINT_TEXT);
        note.setBorder(null);
        note.setCaret(new DefaultCaret() {
            @Override
            protected void adjustVisibility(Rectangle place) {
                // The usual caret would scroll a short panel to the note whose text was set last.
            }
        });
        return note;
    }

    private static String labelOf(Corners corners) {
        return switch (corners) {
            case NEVER -> "Never";
            case ONE_WALL -> "Past one wall";
            case ALWAYS -> "Even between two walls";
        };
    }

    private static String labelOf(Moves moves) {
        return switch (moves) {
            case FOUR -> "Squares, four steps";
            case EIGHT -> "Squares, eight steps";
            case EIGHT_UNIFORM -> "Squares, diagonals cost 1";
            default ->
                (moves.isHex() ? "Hexes, " : "Diamonds, ")
                        + (moves.isShifted(1, 1) ? "odd " : "even ")
                        + (moves.shiftsRows() ? "rows" : "columns")
                        + " shifted";
        };
    }
}
