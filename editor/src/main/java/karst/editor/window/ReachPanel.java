package karst.editor.window;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import karst.editor.model.EditorModel;
import karst.editor.model.StatusText;
import karst.editor.search.Reach;
import karst.editor.search.Surroundings;
import karst.view.Theme;

/** The panel of a movement range or a field of view: its count of cells, and a slider for its budget or radius. */
@SuppressWarnings("serial") // Components are never serialised.
final class ReachPanel extends JPanel {
    private final Surroundings surroundings;
    private final JLabel count = EditorWidgets.label(" ", Font.BOLD, 1.25, Theme.TEXT);
    private final JLabel limit = EditorWidgets.label(" ", Font.PLAIN, 1, Theme.TEXT);
    private final JSlider slider = new JSlider(1, Reach.HIGHEST_LIMIT);

    ReachPanel(EditorModel model) {
        super(new BorderLayout(16, 0));
        this.surroundings = model.surroundings();
        setBorder(BorderFactory.createEmptyBorder(10, 16, 0, 16));
        slider.setFocusable(false);
        slider.setPreferredSize(new Dimension(14 * limit.getFont().getSize(), slider.getPreferredSize().height));
        slider.addChangeListener(event -> surroundings
                .shown()
                .filter(kind -> surroundings.limitOf(kind) != slider.getValue())
                .ifPresent(kind -> model.changeSurroundings(around -> around.setLimit(kind, slider.getValue()))));
        add(count, BorderLayout.CENTER);
        add(EditorWidgets.row(8, limit, slider), BorderLayout.EAST);
        setVisible(false);
    }

    /** Updates each control from the model. */
    void refresh() {
        setVisible(surroundings.shown().isPresent());
        surroundings.shown().ifPresent(kind -> {
            boolean range = kind == Reach.Kind.RANGE;
            slider.setValue(surroundings.limitOf(kind));
            limit.setText((range ? "Cost up to " : "Radius ") + surroundings.limitOf(kind));
            count.setText(surroundings
                    .reach()
                    .map(reach -> StatusText.count(reach.count(), "cell") + (range ? " in range" : " in view"))
                    .orElseGet(() -> "No range: " + surroundings.failure().orElse("")));
        });
    }
}
