package karst.actors.window;

import java.awt.CardLayout;
import java.awt.Dimension;
import java.awt.Font;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import karst.view.Theme;

/** The middle of the window, where the compiler's report covers the world until it is dismissed. */
@SuppressWarnings("serial") // Components are never serialised.
final class CompileErrorPane extends JPanel {
    private static final String WORLD = "world";
    private static final String REPORT = "report";

    private final CardLayout cards = new CardLayout();
    private final JTextArea report = new JTextArea();

    CompileErrorPane(JComponent world) {
        report.setEditable(false);
        report.setLineWrap(true);
        report.setWrapStyleWord(true);
        // The compiler points at a column with a caret on the line below.
        report.setFont(
                new Font(Font.MONOSPACED, Font.PLAIN, Theme.font(Font.PLAIN, 1).getSize()));
        report.setBorder(BorderFactory.createEmptyBorder(10, 12, 10, 12));
        JScrollPane scrolling = new JScrollPane(report);
        scrolling.setBorder(BorderFactory.createEmptyBorder());
        scrolling.setPreferredSize(new Dimension());
        setLayout(cards);
        add(world, WORLD);
        add(scrolling, REPORT);
    }

    void showReport(String text) {
        report.setText(text);
        report.setCaretPosition(0);
        cards.show(this, REPORT);
    }

    void showWorld() {
        cards.show(this, WORLD);
    }
}
