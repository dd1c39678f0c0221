package karst.editor.window;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import karst.editor.model.EditorModel;
import karst.editor.model.StatusText;
import karst.editor.paint.EditorPalette;
import karst.editor.search.SearchRace;
import karst.editor.search.SearchTask;
import karst.path.Search.Algorithm;
import karst.view.Theme;

/** The panel of a race: each search's counts side by side, and the playback controls. It shows only during one. */
@SuppressWarnings("serial") // Components are never serialised.
final class RacePanel extends JPanel {
    /** The slider doubles or halves the speed this often each way. */
    private static final int DOUBLINGS = 5;

    private final List<Card> cards = new ArrayList<>();
    private final JPanel playback = new JPanel();

    RacePanel(EditorModel model, MapCanvas canvas, RouteActions controls) {
        super(new BorderLayout(16, 8));
        setBorder(BorderFactory.createEmptyBorder(10, 16, 0, 16));
        JPanel row = new JPanel(new GridLayout(1, 0, 12, 0));
        for (Algorithm algorithm : Algorithm.values()) {
            cards.add(new Card(algorithm, canvas));
        }
        cards.forEach(row::add);
        JSlider speed = new JSlider(-DOUBLINGS, DOUBLINGS, 0);
        speed.setFocusable(false);
        speed.setPreferredSize(new Dimension(0, speed.getPreferredSize().height));
        speed.setToolTipText("How fast the searches run");
        speed.addChangeListener(event -> model.setSpeed(Math.pow(2, speed.getValue())));
        JPanel buttons = new JPanel(new GridLayout(1, 0, 6, 0));
        controls.raceActions().forEach(action -> buttons.add(EditorWidgets.unfocused(new JButton(action))));
        playback.add(buttons);
        playback.add(EditorWidgets.row(8, EditorWidgets.label("Speed", Font.PLAIN, 1, Theme.FAINT_TEXT), speed));
        add(row, BorderLayout.CENTER);
        setNarrow(false);
    }

    /** Puts the playback controls below the counts, or else beside them. */
    void setNarrow(boolean narrow) {
        playback.setLayout(new GridLayout(narrow ? 1 : 2, 0, 16, 6));
        add(playback, narrow ? BorderLayout.SOUTH : BorderLayout.EAST);
        revalidate();
    }

    void show(EditorModel model) {
        setVisible(model.race().isPresent());
        model.race().ifPresent(race -> cards.forEach(card -> card.show(race)));
    }

    private static final class Card extends JPanel {
        private final Algorithm algorithm;
        private final JCheckBox name;
        private final JLabel expanded = EditorWidgets.label(" ", Font.BOLD, 1.25, Theme.TEXT);
        private final JLabel result = EditorWidgets.label(" ", Font.PLAIN, 0.95, Theme.FAINT_TEXT);

        Card(Algorithm algorithm, MapCanvas canvas) {
            super(new GridLayout(3, 1));
            this.algorithm = algorithm;
            setBorder(BorderFactory.createCompoundBorder(
                    BorderFactory.createMatteBorder(0, 4, 0, 0, EditorPalette.of(algorithm)),
                    BorderFactory.createEmptyBorder(0, 10, 0, 0)));
            name = EditorWidgets.unfocused(new JCheckBox(nameOf(algorithm), true));
            name.setBorder(null);
            name.setToolTipText("Show the cells that this search has expanded");
            name.addActionListener(event -> canvas.showExpanded(algorithm, name.isSelected()));
            expanded.setToolTipText("Cells that it has taken from its queue, and looked on from");
            result.setToolTipText("Cells that it has put in its queue");
            add(name);
            add(expanded);
            add(result);
        }

        void show(SearchRace race) {
            Optional<SearchTask> search = race.searchOf(algorithm);
            name.setEnabled(search.isPresent());
            expanded.setForeground(search.isPresent() ? Theme.TEXT : Theme.FAINT_TEXT);
            expanded.setText(search.map(each -> StatusText.count(each.expanded()) + " expanded")
                    .orElse("Sits out"));
            result.setText(search.map(Card::outcomeOf).orElse(race.reasonToSitOut()));
        }

        private static String outcomeOf(SearchTask search) {
            String unfound = search.isUnreachable() ? "no route" : search.isOver() ? "gave up" : "searching";
            String found = search.polyline().partial() ? "partial " : "cost ";
            return StatusText.count(search.reached()) + " reached, "
                    + search.route()
                            .map(route -> found + StatusText.cost(route.cost()))
                            .orElse(unfound);
        }

        private static String nameOf(Algorithm algorithm) {
            return switch (algorithm) {
                case DIJKSTRA -> "Dijkstra";
                case A_STAR -> "A*";
                case JUMP_POINT -> "Jump point search";
            };
        }
    }
}
