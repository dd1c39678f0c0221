package karst.editor.window;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextField;
import karst.editor.model.StatusText;
import karst.generate.Generator;
import karst.io.Seeds;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.text.Refusal;
import karst.text.Texts;

/** The dialogs for a blank or a generated map. They remember their fields, so trying another seed takes two keys. */
final class NewMapDialog {

    private static final String GIANT = "60,000,000 x 60,000,000";

    /** Any country's thousands separator. Before other than three digits it is a decimal mark, or a typo. */
    private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d)[\\h,._'](?=\\d{3}(?!\\d))");

    private final JComboBox<String> blankSize = sizes("64 x 40", "256 x 256", "4,096 x 4,096", GIANT);
    private final JComboBox<String> ground = new JComboBox<>(new String[] {"open", "wall"});
    private final JComboBox<Moves> moves = RulesPanel.movesChoice(chosen -> {});
    private final JComboBox<Generator> kind = new JComboBox<>(Generator.values());
    private final JComboBox<String> size = sizes("81 x 49", "255 x 151", "2,001 x 2,001", GIANT);
    private final JTextField seed = new JTextField();

    /**
     * A map that has been asked for.
     *
     * @param name what to call it
     * @param moves its moves, unless it is one of squares for any steps
     * @param maker makes it, which may take long, on any thread
     */
    record Request(String name, Optional<Moves> moves, Supplier<ChunkedMaze> maker) {}

    NewMapDialog() {
        moves.setFocusable(true);
        moves.putClientProperty("FlatLaf.style", null);
        kind.setMaximumRowCount(kind.getItemCount());
        seed.putClientProperty("JTextField.placeholderText", "any");
    }

    Optional<Request> askForBlank(Component owner, Moves usual) {
        moves.setSelectedItem(usual);
        JPanel form =
                form(List.of("Width x height", "Cells and steps", "Every cell is"), List.of(blankSize, moves, ground));
        return ask(owner, "New map", "Make", form, () -> {
            Dimension wanted = sizeIn(blankSize);
            boolean open = ground.getSelectedIndex() == 0;
            return new Request(
                    "Untitled",
                    Optional.of(moves.getItemAt(moves.getSelectedIndex())),
                    () -> new ChunkedMaze(wanted.width, wanted.height, open));
        });
    }

    Optional<Request> askForGenerated(Component owner) {
        JPanel form = form(List.of("Kind", "Width x height", "Seed"), List.of(kind, size, seed));
        return ask(owner, "Generate a map", "Generate", form, () -> {
            Dimension wanted = sizeIn(size);
            Generator generator = kind.getItemAt(kind.getSelectedIndex());
            long chosen = seedIn(seed.getText().strip());
            return new Request(
                    generator + ", seed " + chosen,
                    Optional.empty(),
                    () -> generator.generate(wanted.width, wanted.height, chosen));
        });
    }

    /** Reads a size such as {@code 4,096 x 512}. */
    static Dimension sizeOf(String text) {
        String[] sides = THOUSANDS.matcher(text.strip()).replaceAll("").split("\\s*[xX×]\\s*", -1);
        if (sides.length != 2 || !isSide(sides[0]) || !isSide(sides[1])) {
            throw new Refusal(Texts.quoted(text) + " is not a width and a height from 1 to "
                    + StatusText.count(Integer.MAX_VALUE) + ", such as 80 x 50");
        }
        return new Dimension(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
    }

    private static boolean isSide(String digits) {
        return digits.matches("[1-9][0-9]{0,9}") && Long.parseLong(digits) <= Integer.MAX_VALUE;
    }

    private static Dimension sizeIn(JComboBox<String> box) {
        return sizeOf(String.valueOf(box.getEditor().getItem()));
    }

    private static long seedIn(String text) {
        try {
            return text.isEmpty() ? Seeds.drawn() : Long.parseLong(text);
        } catch (NumberFormatException bad) {
            throw new Refusal("the seed " + Texts.quoted(text) + " is not a whole number that fits in 64 bits");
        }
    }

    /** Asks until the answers make sense, or the user gives up. */
    private static Optional<Request> ask(
            Component owner, String title, String verb, JPanel form, Supplier<Request> read) {
        while (MessageDialogs.choose(owner, title, form, JOptionPane.PLAIN_MESSAGE, verb, "Cancel") == 0) {
            try {
                return Optional.of(read.get());
            } catch (Refusal refusal) {
                MessageDialogs.showError(owner, refusal);
            }
        }
        return Optional.empty();
    }

    private static JComboBox<String> sizes(String... suggestions) {
        JComboBox<String> box = new JComboBox<>(suggestions);
        box.setEditable(true);
        return box;
    }

    private static JPanel form(List<String> names, List<JComponent> fields) {
        JPanel form = new JPanel(new GridLayout(0, 1, 0, 2));
        for (int index = 0; index < names.size(); index++) {
            JLabel label = new JLabel(names.get(index));
            label.setLabelFor(fields.get(index));
            form.add(label);
            form.add(fields.get(index));
        }
        return form;
    }
}
