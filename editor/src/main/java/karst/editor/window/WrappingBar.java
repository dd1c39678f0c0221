package karst.editor.window;

import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;

/**
 * A tool bar that wraps as text does. A group of controls stays on one line, unless it is wider than the bar. The last
 * group keeps to the right while all fit on one line.
 *
 * <p>Its height follows from its width, so it belongs in the north of a {@link java.awt.BorderLayout}, which sets the
 * width before it asks.
 */
@SuppressWarnings("serial") // Components are never serialised.
final class WrappingBar extends JPanel {
    private static final int GAP = 2;
    private static final int GROUP_GAP = 12;
    private static final int LINE_GAP = 6;
    private static final int BUTTON_MARGIN = 9;

    private final List<List<? extends JComponent>> groups = new ArrayList<>();

    WrappingBar(int topMargin) {
        super(null);
        setBorder(BorderFactory.createEmptyBorder(topMargin, 16, LINE_GAP, 16));
    }

    WrappingBar group(List<? extends JComponent> controls) {
        for (JComponent control : controls) {
            if (control instanceof AbstractButton button) {
                int side = button instanceof JCheckBox ? BUTTON_MARGIN / 2 : BUTTON_MARGIN;
                button.setMargin(new Insets(button.getMargin().top, side, button.getMargin().bottom, side));
            }
            add(control);
        }
        groups.add(controls);
        return this;
    }

    /** Returns the width of one line, and the height that the present width takes. */
    @Override
    public Dimension getPreferredSize() {
        Rectangle inOneLine = lastOf(places(Integer.MAX_VALUE));
        Rectangle wrapped = getWidth() == 0 ? inOneLine : lastOf(places(getWidth()));
        return new Dimension(
                inOneLine.x + inOneLine.width + getInsets().right, wrapped.y + wrapped.height + getInsets().bottom);
    }

    @Override
    public void doLayout() {
        List<Rectangle> places = places(getWidth());
        int spare = Math.max(0, getWidth() - getPreferredSize().width);
        int lastGroup = places.size() - lastOf(groups).size();
        for (int index = 0; index < places.size(); index++) {
            places.get(index).translate(index < lastGroup ? 0 : spare, 0);
            getComponent(index).setBounds(places.get(index));
        }
    }

    private List<Rectangle> places(int width) {
        Insets insets = getInsets();
        int height = groups.stream()
                .flatMap(List::stream)
                .mapToInt(control -> control.getPreferredSize().height)
                .max()
                .orElse(0);
        List<Rectangle> places = new ArrayList<>();
        int x = insets.left;
        int y = insets.top;
        for (List<? extends JComponent> group : groups) {
            for (JComponent control : group) {
                int own = control.getPreferredSize().width;
                int needed = control.equals(group.get(0)) ? widthOf(group) : own;
                if (x > insets.left && x + needed > width - insets.right) {
                    x = insets.left;
                    y += height + LINE_GAP;
                }
                places.add(new Rectangle(x, y, own, height));
                x += own + GAP;
            }
            x += GROUP_GAP - GAP;
        }
        return places;
    }

    private static int widthOf(List<? extends JComponent> group) {
        return group.stream()
                        .mapToInt(control -> control.getPreferredSize().width + GAP)
                        .sum()
                - GAP;
    }

    private static <T> T lastOf(List<T> list) {
        return list.get(list.size() - 1);
    }
}
