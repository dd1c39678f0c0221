package karst.editor.window;

import java.awt.Component;
import java.awt.Font;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import karst.editor.model.StatusText;
import karst.io.Failures;
import karst.text.Texts;
import karst.view.Theme;

/** Modal questions and error messages. Their text is never taken for markup, as it may quote a file. */
final class MessageDialogs {
    private static final int COLUMNS = 36;

    private MessageDialogs() {}

    /** Returns the index of the answer, or a negative number if the dialog was closed. Enter gives the first. */
    static int choose(Component owner, String title, Component content, int type, String... answers) {
        return JOptionPane.showOptionDialog(
                owner, content, title, JOptionPane.DEFAULT_OPTION, type, null, answers, answers[0]);
    }

    static int warn(Component owner, String title, String question, String... answers) {
        return choose(owner, title, paragraph(question), JOptionPane.WARNING_MESSAGE, answers);
    }

    static void showError(Component owner, Throwable failure) {
        choose(
                owner,
                "Karst",
                paragraph(StatusText.sentence(Failures.explain(failure))),
                JOptionPane.ERROR_MESSAGE,
                "OK");
    }

    private static Component paragraph(String text) {
        return paragraph(text, Theme.font(Font.PLAIN, 1));
    }

    /** Makes wrapped text that cannot be edited. */
    static JTextArea paragraph(String text, Font font) {
        return paragraph(text, font, COLUMNS);
    }

    static JTextArea paragraph(String text, Font font, int columns) {
        JTextArea area = new JTextArea(Texts.inert(text), 0, columns);
        area.setFont(font);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        // Only once it has a width does it know how many lines it needs.
        area.setSize(area.getPreferredSize());
        return area;
    }
}
