package karst.editor.window;

import java.awt.Color;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JEditorPane;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.text.DefaultCaret;
import karst.editor.tools.MouseBinding;
import karst.view.Theme;

/**
 * The list of keys and mouse actions. It has no text of its own: it reads the menus, which hold the tools, the keys
 * that no menu shows, and the {@link MouseBinding}s. It is not modal, so that each can be tried beside it.
 */
@SuppressWarnings("serial") // Components are never serialised.
final class HelpDialog extends JDialog {
    static final String TITLE = "Keys and mouse";

    /** One line of the list. */
    record Row(String keys, String name, String effect) {}

    HelpDialog(JFrame owner, List<Row> otherKeys) {
        super(owner, TITLE, false);
        JEditorPane page = new JEditorPane();
        page.putClientProperty(JEditorPane.HONOR_DISPLAY_PROPERTIES, true);
        page.setContentType("text/html");
        page.setEditable(false);
        page.setFocusable(false);
        page.setBackground(Theme.PANEL);
        page.setBorder(BorderFactory.createEmptyBorder(0, 16, 16, 16));
        ((DefaultCaret) page.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        page.setText(pageOf(owner.getJMenuBar(), otherKeys));
        JScrollPane scroller = new JScrollPane(page);
        scroller.setBorder(null);
        // With the focus, it scrolls by the arrows and the page keys.
        scroller.setFocusable(true);
        add(scroller);
        for (int key : List.of(KeyEvent.VK_ESCAPE, KeyEvent.VK_F1)) {
            scroller.registerKeyboardAction(
                    event -> setVisible(false), EditorWidgets.key(key), JComponent.WHEN_IN_FOCUSED_WINDOW);
        }
        int em = page.getFont().getSize();
        setSize(Math.min(owner.getWidth(), 62 * em), Math.min(owner.getHeight(), 52 * em));
        setLocationRelativeTo(owner);
    }

    private static String pageOf(JMenuBar bar, List<Row> otherKeys) {
        StringBuilder page = new StringBuilder("<html><table width='100%' cellpadding=3 cellspacing=0>");
        page.append(section(
                "Mouse, with any tool",
                Arrays.stream(MouseBinding.values())
                        .map(binding -> new Row(binding.gesture, "", binding.effect))
                        .toList()));
        for (int index = 0; index < bar.getMenuCount(); index++) {
            page.append(section(bar.getMenu(index).getText(), rowsOf(bar.getMenu(index))));
        }
        return page.append(section("Other keys", otherKeys)).append("</table>").toString();
    }

    private static List<Row> rowsOf(JMenu menu) {
        List<Row> rows = new ArrayList<>();
        for (Component entry : menu.getMenuComponents()) {
            if (entry instanceof JMenuItem item) {
                KeyStroke key = item.getAccelerator();
                rows.add(new Row(key == null ? "" : EditorWidgets.nameOf(key), item.getText(), (String)
                        item.getAction().getValue(Action.LONG_DESCRIPTION)));
            }
        }
        return rows;
    }

    private static String section(String title, List<Row> rows) {
        StringBuilder section = new StringBuilder("<tr><td colspan=3><br><b>" + text(title, Theme.TEXT) + "</b>");
        for (Row row : rows) {
            section.append("<tr valign=top><td nowrap>")
                    .append(text(row.keys(), Theme.TORCH))
                    .append("&nbsp;&nbsp;");
            section.append(
                    row.name().isEmpty() ? "<td colspan=2>" : "<td nowrap>" + text(row.name(), Theme.TEXT) + "<td>");
            section.append(text(row.effect(), row.name().isEmpty() ? Theme.TEXT : Theme.FAINT_TEXT));
        }
        return section.toString();
    }

    private static String text(String plain, Color colour) {
        return String.format(
                Locale.ROOT,
                "<font color='#%06X'>%s</font>",
                colour.getRGB() & 0xFFFFFF,
                plain.replace("&", "&amp;").replace("<", "&lt;"));
    }
}
