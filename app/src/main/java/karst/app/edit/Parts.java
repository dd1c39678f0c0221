package karst.app.edit;

import java.awt.Color;
import java.awt.Component;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.Box;
import javax.swing.JLabel;
import javax.swing.KeyStroke;
import karst.view.Theme;

/** The small things that the window's bars are made of. */
final class Parts {
    private Parts() {}

    /** Makes an action whose tooltip names its key. */
    @SuppressWarnings("serial") // Actions are never serialised.
    static Action action(String name, KeyStroke key, String tip, Runnable effect) {
        Action action = new AbstractAction(name) {
            @Override
            public void actionPerformed(ActionEvent event) {
                effect.run();
            }
        };
        String modifiers = InputEvent.getModifiersExText(key.getModifiers());
        String keys = (modifiers.isEmpty() ? "" : modifiers + "+") + KeyEvent.getKeyText(key.getKeyCode());
        action.putValue(Action.ACCELERATOR_KEY, key);
        action.putValue(Action.SHORT_DESCRIPTION, tip + " (" + keys + ")");
        return action;
    }

    /** Keeps a button from taking the focus, and with it the space bar. */
    static <T extends AbstractButton> T unfocused(T button) {
        button.setFocusable(false);
        return button;
    }

    /** Makes a label that takes nothing for markup, as it may show the name of a file. */
    static JLabel label(String text, int style, double size, Color color) {
        JLabel label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.setText(text);
        label.setFont(Theme.font(style, size));
        label.setForeground(color);
        return label;
    }

    static Box row(int gap, Component... components) {
        Box row = Box.createHorizontalBox();
        for (Component component : components) {
            if (row.getComponentCount() > 0) {
                row.add(Box.createHorizontalStrut(gap));
            }
            row.add(component);
        }
        return row;
    }
}
