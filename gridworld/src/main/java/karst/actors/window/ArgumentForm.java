package karst.actors.window;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.awt.Color;
import java.awt.Component;
import java.awt.GridLayout;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextField;
import karst.actors.runtime.ClassLabels;
import karst.view.Theme;
import org.jspecify.annotations.Nullable;

/** A dialog that asks for the arguments of a constructor or a method. */
final class ArgumentForm {
    private static final Pattern LOCATION = Pattern.compile("\\(? *(-?[0-9]+) *, *(-?[0-9]+) *\\)?");
    private static final Map<String, Color> COLORS = colors();
    private static final Map<Class<?>, Function<String, Object>> NUMBERS = Map.of(
            Integer.class, Integer::valueOf,
            Long.class, Long::valueOf,
            Short.class, Short::valueOf,
            Byte.class, Byte::valueOf,
            Double.class, Double::valueOf,
            Float.class, Float::valueOf);

    private final Location cell;
    private final Grid<?> grid;

    /** An editor, and the way to its value, which throws an IllegalArgumentException if the text is no good. */
    private record Field(String name, JComponent editor, Function<String, @Nullable Object> reader) {
        String text() {
            if (editor instanceof JComboBox<?> box) {
                return String.valueOf(box.isEditable() ? box.getEditor().getItem() : box.getSelectedItem());
            }
            return editor instanceof JTextField field ? field.getText() : "";
        }
    }

    /** Makes a form in which a location starts as this cell, and a grid is this grid. */
    ArgumentForm(Location cell, Grid<?> grid) {
        this.cell = cell;
        this.grid = grid;
    }

    /** Asks until every value is good, or the user cancels. A member without parameters needs no asking. */
    Optional<@Nullable Object[]> ask(Component parent, Executable member) {
        List<Field> fields = new ArrayList<>();
        JPanel form = new JPanel(new GridLayout(0, 2, 12, 6));
        for (Parameter parameter : member.getParameters()) {
            Field field = fieldFor(parameter);
            fields.add(field);
            form.add(new JLabel(field.name()));
            form.add(field.editor());
        }
        JLabel errorLabel = new JLabel(" ");
        errorLabel.setForeground(Theme.DANGER.darker());
        Object[] content = {form, errorLabel};
        while (fields.isEmpty()
                || JOptionPane.OK_OPTION
                        == JOptionPane.showConfirmDialog(
                                parent,
                                content,
                                PublicMembers.signatureOf(member),
                                JOptionPane.OK_CANCEL_OPTION,
                                JOptionPane.PLAIN_MESSAGE)) {
            @Nullable Object[] values = new Object[fields.size()];
            int index = 0;
            try {
                for (; index < values.length; index++) {
                    values[index] =
                            fields.get(index).reader().apply(fields.get(index).text());
                }
                return Optional.of(values);
            } catch (IllegalArgumentException bad) {
                errorLabel.setText("Value " + (index + 1) + " is not a valid "
                        + fields.get(index).name() + ".");
            }
        }
        return Optional.empty();
    }

    private Field fieldFor(Parameter parameter) {
        Class<?> type = MethodType.methodType(parameter.getType()).wrap().returnType();
        String name =
                ClassLabels.nameOf(parameter.getType()) + (parameter.isNamePresent() ? " " + parameter.getName() : "");
        Function<String, Object> number = NUMBERS.get(type);
        if (number != null) {
            return new Field(
                    name,
                    new JTextField("0", 10),
                    text -> number.apply(text.strip().replace(',', '.')));
        } else if (type == Boolean.class) {
            return new Field(name, new JComboBox<>(new String[] {"false", "true"}), Boolean::valueOf);
        } else if (type == Character.class) {
            return new Field(name, new JTextField("A", 10), ArgumentForm::character);
        } else if (type == String.class) {
            return new Field(name, new JTextField(14), text -> text);
        } else if (type == Location.class) {
            return new Field(name, new JTextField(cell.toString(), 10), ArgumentForm::location);
        } else if (type == Color.class) {
            JComboBox<String> box = new JComboBox<>(COLORS.keySet().toArray(String[]::new));
            box.setEditable(true);
            box.setToolTipText("A name, or a code such as #FF8800");
            return new Field(name, box, ArgumentForm::color);
        }
        boolean isGrid = Grid.class.isAssignableFrom(type) && type.isInstance(grid);
        return new Field(name, new JLabel(isGrid ? "this grid" : "null"), text -> isGrid ? grid : null);
    }

    private static Character character(String text) {
        if (text.length() != 1) {
            throw new IllegalArgumentException(text);
        }
        return text.charAt(0);
    }

    private static Location location(String text) {
        Matcher pair = LOCATION.matcher(text.strip());
        if (!pair.matches()) {
            throw new IllegalArgumentException(text);
        }
        return new Location(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
    }

    private static Color color(String text) {
        Color named = COLORS.get(text.strip().toLowerCase(Locale.ROOT));
        return named != null ? named : Color.decode(text.strip());
    }

    private static Map<String, Color> colors() {
        String[] names = {
            "red", "orange", "yellow", "green", "cyan", "blue", "magenta", "pink", "white", "gray", "black"
        };
        Color[] colors = {
            Color.RED,
            Color.ORANGE,
            Color.YELLOW,
            Color.GREEN,
            Color.CYAN,
            Color.BLUE,
            Color.MAGENTA,
            Color.PINK,
            Color.WHITE,
            Color.GRAY,
            Color.BLACK
        };
        Map<String, Color> byName = new LinkedHashMap<>();
        for (int index = 0; index < names.length; index++) {
            byName.put(names[index], colors[index]);
        }
        return byName;
    }
}
