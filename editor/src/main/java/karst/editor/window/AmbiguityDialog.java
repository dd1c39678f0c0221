package karst.editor.window;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Frame;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import karst.formats.Ambiguity;
import karst.text.Texts;
import karst.view.Theme;

/** The modal dialog that asks the question of an {@link Ambiguity}. Enter answers, and Escape cancels. */
final class AmbiguityDialog {
    /** A longer list scrolls, and gets a filter. */
    private static final int MOST_ROWS = 12;

    private static final int LONGEST_QUESTION = 400;
    private static final int GAP = 12;

    private final Ambiguity ambiguity;
    private final JDialog dialog;
    private final ChoiceList choices;
    private final JButton open = new JButton("Open");
    private final JLabel hint = EditorWidgets.label(" ", Font.PLAIN, 1, Theme.FAINT_TEXT);
    private boolean answered;

    private AmbiguityDialog(Frame owner, Path file, Ambiguity ambiguity) {
        this.ambiguity = ambiguity;
        this.dialog = new JDialog(owner, "Open a map", true);
        this.choices = new ChoiceList(ambiguity.choices(), ambiguity.allowsSeveral());
        choices.onChange(this::refresh);
        refresh();
        JPanel content = new JPanel(new BorderLayout(0, GAP));
        content.setBorder(BorderFactory.createEmptyBorder(20, 24, 20, 24));
        content.add(heading(file), BorderLayout.NORTH);
        content.add(body(), BorderLayout.CENTER);
        content.add(footer(), BorderLayout.SOUTH);
        dialog.setContentPane(content);
        dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
        dialog.getRootPane().setDefaultButton(open);
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> dialog.dispose(),
                        EditorWidgets.key(KeyEvent.VK_ESCAPE),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    /** Returns the indexes of the choices, or nothing if the user cancels. */
    static Optional<List<Integer>> ask(Frame owner, Path file, Ambiguity ambiguity) {
        AmbiguityDialog asking = new AmbiguityDialog(owner, file, ambiguity);
        asking.dialog.pack();
        asking.dialog.setMinimumSize(asking.dialog.getSize());
        asking.dialog.setLocationRelativeTo(owner);
        asking.dialog.setVisible(true);
        return asking.answered ? Optional.of(asking.choices.chosen()) : Optional.empty();
    }

    private JComponent heading(Path file) {
        String cause = Texts.asLabel(String.valueOf(file.getFileName())) + " can be read in more than one way.";
        JTextArea question = MessageDialogs.paragraph(
                Texts.shortened(ambiguity.question(), LONGEST_QUESTION), Theme.font(Font.BOLD, 1.2));
        question.setBorder(BorderFactory.createEmptyBorder());
        JPanel heading = new JPanel(new BorderLayout(0, GAP / 2));
        heading.add(EditorWidgets.label(cause, Font.PLAIN, 1, Theme.FAINT_TEXT), BorderLayout.NORTH);
        heading.add(question, BorderLayout.CENTER);
        return heading;
    }

    private JComponent body() {
        int count = ambiguity.choices().size();
        choices.setVisibleRowCount(Math.min(MOST_ROWS, count));
        JScrollPane list = new JScrollPane(choices);
        Dimension wanted = list.getPreferredSize();
        list.setPreferredSize(
                new Dimension(Math.min(wanted.width, 60 * hint.getFont().getSize()), wanted.height));
        JPanel body = new JPanel(new BorderLayout(0, GAP / 2));
        if (count > MOST_ROWS) {
            body.add(filter(), BorderLayout.NORTH);
        }
        body.add(list, BorderLayout.CENTER);
        return body;
    }

    private JComponent filter() {
        JTextField filter = new JTextField();
        filter.putClientProperty("JTextField.placeholderText", "Type to filter, or press Down for the list");
        filter.getDocument().addDocumentListener(EditorWidgets.onEdit(() -> choices.filter(filter.getText())));
        filter.registerKeyboardAction(
                event -> choices.requestFocusInWindow(), EditorWidgets.key(KeyEvent.VK_DOWN), JComponent.WHEN_FOCUSED);
        return filter;
    }

    private JComponent footer() {
        JButton cancel = new JButton("Cancel");
        cancel.addActionListener(event -> dialog.dispose());
        open.addActionListener(event -> {
            answered = true;
            dialog.dispose();
        });
        return EditorWidgets.row(GAP / 2, hint, Box.createHorizontalGlue(), open, cancel);
    }

    private void refresh() {
        int count = choices.chosen().size();
        open.setEnabled(ambiguity.allowsSeveral() || count == 1);
        if (ambiguity.allowsSeveral()) {
            hint.setText(count + " of " + ambiguity.choices().size() + " chosen  ·  Space ticks");
        }
    }
}
