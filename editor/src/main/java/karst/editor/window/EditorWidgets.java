package karst.editor.window;

import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.Box;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.KeyStroke;
import javax.swing.UIManager;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import karst.view.Theme;

/** Factories for the actions and components of the window's bars. */
final class EditorWidgets {
    private static final int ROWS_DROPPED = 10;

    private EditorWidgets() {}

    /** Makes an action whose tooltip names its key. Help shows the same tip. */
    static Action action(String name, KeyStroke key, String tip, Runnable effect) {
        Action action = action(effect);
        action.putValue(Action.NAME, name);
        action.putValue(Action.ACCELERATOR_KEY, key);
        action.putValue(Action.LONG_DESCRIPTION, tip);
        action.putValue(Action.SHORT_DESCRIPTION, tipOf(action));
        return action;
    }

    /** Returns the usual tooltip of an action. */
    static String tipOf(Action action) {
        return action.getValue(Action.LONG_DESCRIPTION) + ". Key: "
                + nameOf((KeyStroke) action.getValue(Action.ACCELERATOR_KEY));
    }

    /** Returns a key's name as the menus show it. */
    static String nameOf(KeyStroke key) {
        if (key.getKeyCode() == KeyEvent.VK_UNDEFINED) {
            return String.valueOf(key.getKeyChar());
        }
        String modifiers = InputEvent.getModifiersExText(key.getModifiers());
        return (modifiers.isEmpty() ? "" : modifiers + "+") + KeyEvent.getKeyText(key.getKeyCode());
    }

    @SuppressWarnings("serial") // Actions are never serialised.
    static Action action(Runnable effect) {
        return new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                effect.run();
            }
        };
    }

    /** Makes a listener for any edit of a text. */
    static DocumentListener onEdit(Runnable effect) {
        return new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                effect.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                effect.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        };
    }

    static KeyStroke key(int code) {
        return KeyStroke.getKeyStroke(code, 0);
    }

    /** Returns the key that types a sign, on any keyboard. By its code, a menu would call ] "Close Bracket". */
    static KeyStroke sign(char typed) {
        return KeyStroke.getKeyStroke(typed);
    }

    static KeyStroke shiftKey(int code) {
        return KeyStroke.getKeyStroke(code, InputEvent.SHIFT_DOWN_MASK);
    }

    static JMenu menu(String name) {
        JMenu menu = new JMenu(name);
        menu.setMnemonic(name.charAt(0));
        return menu;
    }

    /** Makes a list that drops down, keeps its size in a row, and leaves the keys to the map. */
    @SuppressWarnings("serial") // Components are never serialised.
    static <T> JComboBox<T> choice(List<T> entries, String tip, Consumer<T> chosen) {
        JComboBox<T> choice = new JComboBox<>() {
            @Override
            public Dimension getMaximumSize() {
                return new Dimension(getPreferredSize().width, Short.MAX_VALUE);
            }
        };
        entries.forEach(choice::addItem);
        choice.setMaximumRowCount(ROWS_DROPPED);
        Color face = UIManager.getColor("Button.background");
        choice.putClientProperty(
                "FlatLaf.style",
                Map.of(
                        "arc",
                        UIManager.getInt("Button.arc"),
                        "background",
                        face,
                        "buttonBackground",
                        face,
                        "borderColor",
                        UIManager.getColor("Button.borderColor")));
        choice.setFocusable(false);
        choice.setToolTipText(tip);
        choice.addActionListener(event -> chosen.accept(entries.get(choice.getSelectedIndex())));
        return choice;
    }

    /** Makes a list show its entries by some labels. */
    static <T> JComboBox<T> labelled(JComboBox<T> choice, Function<T, String> labels) {
        DefaultListCellRenderer plain = new DefaultListCellRenderer();
        choice.setRenderer((list, entry, index, selected, focused) ->
                plain.getListCellRendererComponent(list, labels.apply(entry), index, selected, focused));
        return choice;
    }

    /** Selects an entry. The list's listener is called only if that is a change. */
    static <T> void show(JComboBox<T> choice, T entry) {
        if (!entry.equals(choice.getSelectedItem())) {
            choice.setSelectedItem(entry);
        }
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
