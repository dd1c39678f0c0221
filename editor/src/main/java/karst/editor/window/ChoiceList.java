package karst.editor.window;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JCheckBox;
import javax.swing.JList;
import javax.swing.JRadioButton;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import karst.text.Texts;
import karst.view.Theme;

/**
 * A list of check boxes or of radio buttons, which can be filtered by their text. Its elements are the indexes of the
 * labels that pass the filter. The arrow keys move a cursor, which a radio button follows.
 */
@SuppressWarnings("serial") // Components are never serialised.
final class ChoiceList extends JList<Integer> {
    private static final int LONGEST_LABEL = 90;

    private final List<String> labels;
    private final BitSet chosen = new BitSet();
    private final JToggleButton stamp;
    private Runnable listener = () -> {};

    /** The labels are shown as plain text, whatever they hold. */
    ChoiceList(List<String> labels, boolean allowsSeveral) {
        this.labels = labels.stream().map(Texts::inert).toList();
        this.stamp = allowsSeveral ? new JCheckBox() : new JRadioButton();
        stamp.putClientProperty("html.disable", true);
        stamp.setBorder(BorderFactory.createEmptyBorder(5, 10, 5, 10));
        stamp.setIconTextGap(10);
        stamp.setOpaque(true);
        setBackground(Theme.NIGHT);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setCellRenderer((list, index, row, atCursor, focused) -> render(index, atCursor));
        if (allowsSeveral) {
            bindToggles();
        } else {
            addListSelectionListener(event -> chooseCursor());
        }
        filter("");
    }

    /** Sets the listener that is called when the choices change. */
    void onChange(Runnable listener) {
        this.listener = listener;
    }

    /** Returns the indexes of the chosen labels, those that the filter hides included. */
    List<Integer> chosen() {
        return chosen.stream().boxed().toList();
    }

    /** Shows only the labels that contain a text, in any case. */
    void filter(String text) {
        String wanted = text.strip().toLowerCase(Locale.ROOT);
        setListData(IntStream.range(0, labels.size())
                .filter(index -> labels.get(index).toLowerCase(Locale.ROOT).contains(wanted))
                .boxed()
                .toArray(Integer[]::new));
        setSelectedIndex(0);
        ensureIndexIsVisible(0);
    }

    private void bindToggles() {
        bind(EditorWidgets.key(KeyEvent.VK_SPACE), () -> toggle(getSelectedValuesList()));
        getActionMap().put("selectAll", EditorWidgets.action(() -> toggle(shown())));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int row = locationToIndex(event.getPoint());
                if (row >= 0 && getCellBounds(row, row).contains(event.getPoint())) {
                    toggle(List.of(getModel().getElementAt(row)));
                }
            }
        });
    }

    private void bind(KeyStroke key, Runnable effect) {
        getInputMap().put(key, key);
        getActionMap().put(key, EditorWidgets.action(effect));
    }

    private List<Integer> shown() {
        return IntStream.range(0, getModel().getSize())
                .mapToObj(getModel()::getElementAt)
                .toList();
    }

    /** Ticks some choices, or clears them if all are ticked. */
    private void toggle(List<Integer> indexes) {
        boolean ticked = indexes.stream().allMatch(chosen::get);
        indexes.forEach(index -> chosen.set(index, !ticked));
        changed();
    }

    private void chooseCursor() {
        chosen.clear();
        getSelectedValuesList().forEach(chosen::set);
        changed();
    }

    private void changed() {
        repaint();
        listener.run();
    }

    private Component render(int index, boolean atCursor) {
        stamp.setText(Texts.shortened(labels.get(index), LONGEST_LABEL));
        stamp.setSelected(chosen.get(index));
        stamp.setForeground(chosen.get(index) ? Theme.TORCH : Theme.TEXT);
        stamp.setBackground(atCursor && isFocusOwner() ? Theme.EDGE : getBackground());
        return stamp;
    }
}
