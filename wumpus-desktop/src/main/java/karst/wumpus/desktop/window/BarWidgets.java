package karst.wumpus.desktop.window;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import karst.view.Theme;

/** Makes the buttons, labels and panels of the window's two bars. */
final class BarWidgets {
    private static final int GAP = 6;

    private BarWidgets() {}

    /** Makes a button that keeps the width of its first text, and never takes the keys away from the game. */
    static JButton button(String text, String tip, Runnable action) {
        JButton button = new JButton(text);
        button.setPreferredSize(button.getPreferredSize());
        button.setFocusable(false);
        button.setToolTipText(tip);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** Makes a label that takes nothing for markup, as it may show a user's text. */
    static JLabel label(int style, double size, Color color) {
        JLabel label = new JLabel(" ");
        label.putClientProperty("html.disable", true);
        label.setFont(Theme.font(style, size));
        label.setForeground(color);
        return label;
    }

    static JPanel row(Component... components) {
        JPanel row = new JPanel(new GridBagLayout());
        GridBagConstraints spaced = new GridBagConstraints();
        spaced.insets.left = GAP;
        for (Component component : components) {
            row.add(component, spaced);
        }
        return row;
    }

    /** Hides as many of some buttons as it takes for their row to fit a width, the first ones first. */
    static void fit(JPanel row, int width, List<JButton> dispensable) {
        int excess = row.getPreferredSize().width - width;
        for (JButton button : dispensable) {
            excess += button.isVisible() ? 0 : button.getPreferredSize().width + GAP;
        }
        for (JButton button : dispensable) {
            button.setVisible(excess <= 0);
            excess -= button.getPreferredSize().width + GAP;
        }
    }

    /** Runs an action whenever a component changes its size. */
    static void onResize(Component component, Runnable action) {
        component.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                action.run();
            }
        });
    }

    static JPanel column(Component upper, Component lower) {
        JPanel column = new JPanel(new GridLayout(2, 1));
        column.add(upper);
        column.add(lower);
        return column;
    }

    /** Puts something that stretches beside something that does not. */
    static JPanel bar(Component left, Component right, int above, int below) {
        JPanel bar = new JPanel(new BorderLayout(12, 0));
        bar.setBorder(BorderFactory.createEmptyBorder(above, 16, below, 16));
        bar.add(left, BorderLayout.CENTER);
        bar.add(right, BorderLayout.EAST);
        return bar;
    }
}
