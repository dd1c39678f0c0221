package karst.app.edit;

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
import karst.path.Search.Algorithm;
import karst.view.Theme;

/** The counts of the searches side by side, and the controls of their race. It shows only while there is one. */
@SuppressWarnings("serial") // Components are never serialised.
final class Scoreboard extends JPanel {
    /** The slider doubles or halves the speed this often each way. */
    private static final int DOUBLINGS = 5;

    private final List<Card> cards = new ArrayList<>();

    Scoreboard(Editor editor, MapCanvas canvas, RouteControls controls) {
        super(new BorderLayout(16, 0));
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
        speed.addChangeListener(event -> editor.setSpeed(Math.pow(2, speed.getValue())));
        JPanel buttons = new JPanel(new GridLayout(1, 0, 6, 0));
        controls.raceActions().forEach(action -> buttons.add(Widgets.unfocused(new JButton(action))));
        JPanel panel = new JPanel(new GridLayout(2, 1, 0, 6));
        panel.add(buttons);
        panel.add(Widgets.row(8, Widgets.label("Speed", Font.PLAIN, 1, Theme.FAINT_TEXT), speed));
        add(row, BorderLayout.CENTER);
        add(panel, BorderLayout.EAST);
    }

    void show(Editor editor) {
        setVisible(editor.race().isPresent());
        editor.race().ifPresent(race -> cards.forEach(card -> card.show(race)));
    }

    private static final class Card extends JPanel {
        private final Algorithm algorithm;
        private final JCheckBox name;
        private final JLabel expanded = Widgets.label(" ", Font.BOLD, 1.25, Theme.TEXT);
        private final JLabel outcome = Widgets.label(" ", Font.PLAIN, 0.95, Theme.FAINT_TEXT);

        Card(Algorithm algorithm, MapCanvas canvas) {
            super(new GridLayout(3, 1));
            this.algorithm = algorithm;
            setBorder(BorderFactory.createCompoundBorder(
                    BorderFactory.createMatteBorder(0, 4, 0, 0, Palette.of(algorithm)),
                    BorderFactory.createEmptyBorder(0, 10, 0, 0)));
            name = Widgets.unfocused(new JCheckBox(nameOf(algorithm), true));
            name.setBorder(null);
            name.setToolTipText("Show the cells that this search has expanded");
            name.addActionListener(event -> canvas.showTrail(algorithm, name.isSelected()));
            expanded.setToolTipText("Cells that it has taken from its queue, and looked on from");
            outcome.setToolTipText("Cells that it has put in its queue");
            add(name);
            add(expanded);
            add(outcome);
        }

        void show(Race race) {
            Optional<Quest> quest = race.questOf(algorithm);
            name.setEnabled(quest.isPresent());
            expanded.setForeground(quest.isPresent() ? Theme.TEXT : Theme.FAINT_TEXT);
            expanded.setText(quest.map(each -> Figures.count(each.expanded()) + " expanded")
                    .orElse("Sits out"));
            outcome.setText(quest.map(Card::outcomeOf).orElse("it cannot weigh costs"));
        }

        private static String outcomeOf(Quest quest) {
            String unfound = quest.isUnreachable() ? "no route" : quest.isOver() ? "gave up" : "searching";
            String found = quest.track().partial() ? "partial " : "cost ";
            return Figures.count(quest.reached()) + " reached, "
                    + quest.route()
                            .map(route -> found + Figures.cost(route.cost()))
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
