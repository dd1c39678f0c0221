package karst.app.edit;

import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;
import static karst.app.edit.Widgets.action;
import static karst.app.edit.Widgets.key;
import static karst.app.edit.Widgets.menu;

import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.Map;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;

/** Everything that the user can ask of the map and the view, as menus, buttons and keys. */
final class Controls {
    private static final double SCROLL = 0.2;

    private final Editor editor;
    private final MapCanvas canvas;
    private final Filing filing;
    private final StatusBar status;
    private final Map<Tool, Action> tools = new EnumMap<>(Tool.class);
    private final Action generate;
    private final Action undo;
    private final Action redo;
    private final Action wholeMap;
    private final JComboBox<Ink> inks = InkPicker.of(this::take);

    Controls(Editor editor, MapCanvas canvas, Filing filing, StatusBar status) {
        this.editor = editor;
        this.canvas = canvas;
        this.filing = filing;
        this.status = status;
        for (Tool tool : Tool.values()) {
            tools.put(tool, action(tool.label, key(tool.key), tool.advice("walls or terrain"), () -> take(tool)));
        }
        generate = action("Generate…", chord(KeyEvent.VK_G), "Make a maze, cave or dungeon", filing::generate);
        undo = action("Undo", chord(KeyEvent.VK_Z), "Take back the last edit", editor::undo);
        redo = action("Redo", chord(KeyEvent.VK_Y), "Make that edit again", editor::redo);
        wholeMap = action("Whole map", key(KeyEvent.VK_0), "Fit the map to the window", canvas::showWholeMap);
        bindOtherKeys();
    }

    /** Makes each control show how things stand. */
    void refresh() {
        tools.forEach((tool, action) ->
                action.putValue(Action.SELECTED_KEY, tool == canvas.hand().tool()));
        undo.setEnabled(editor.draft().history().canUndo());
        redo.setEnabled(editor.draft().history().canRedo());
        Widgets.show(inks, canvas.hand().ink());
    }

    JComponent toolBar() {
        Box bar = Box.createHorizontalBox();
        bar.setBorder(BorderFactory.createEmptyBorder(8, 16, 8, 16));
        bar.add(Widgets.row(
                2,
                tools.values().stream()
                        .map(tool -> Widgets.unfocused(new JToggleButton(tool)))
                        .toArray(JComponent[]::new)));
        bar.add(Box.createHorizontalStrut(16));
        bar.add(inks);
        bar.add(Box.createHorizontalStrut(16));
        bar.add(Widgets.row(2, button(undo), button(redo)));
        bar.add(Box.createHorizontalStrut(16));
        bar.add(Box.createHorizontalGlue());
        bar.add(Widgets.row(2, button(generate), button(wholeMap)));
        return bar;
    }

    JMenuBar menuBar() {
        JMenuBar bar = new JMenuBar();
        bar.add(fileMenu());
        bar.add(editMenu());
        bar.add(viewMenu());
        return bar;
    }

    private JMenu fileMenu() {
        JMenu menu = menu("File");
        menu.add(action("New…", chord(KeyEvent.VK_N), "Make a blank map of any size", filing::makeBlank));
        menu.add(generate);
        menu.add(action("Open…", chord(KeyEvent.VK_O), "Open a map file", filing::open));
        menu.addSeparator();
        menu.add(action("Save", chord(KeyEvent.VK_S), "Write the map to its file", filing::save));
        menu.add(action("Save as…", shifted(KeyEvent.VK_S), "Give the map another file", filing::saveAs));
        menu.add(action("Export…", chord(KeyEvent.VK_E), "Write a copy, or a picture", filing::export));
        menu.addSeparator();
        menu.add(action("Quit", chord(KeyEvent.VK_Q), "Close the editor", filing::quit));
        return menu;
    }

    private JMenu editMenu() {
        JMenu menu = menu("Edit");
        menu.add(undo);
        menu.add(redo);
        menu.addSeparator();
        tools.values().forEach(tool -> menu.add(new JRadioButtonMenuItem(tool)));
        return menu;
    }

    private JMenu viewMenu() {
        JMenu menu = menu("View");
        menu.add(action("Zoom in", key(KeyEvent.VK_EQUALS), "So does the wheel", () -> canvas.zoom(2)));
        menu.add(action("Zoom out", key(KeyEvent.VK_MINUS), "So does the wheel", () -> canvas.zoom(-2)));
        menu.addSeparator();
        menu.add(wholeMap);
        menu.add(action("Single cells", key(KeyEvent.VK_1), "Fly down to the pointer", canvas::showCells));
        menu.add(action("The route", key(KeyEvent.VK_R), "Fly to the start and the goal", canvas::showRoute));
        return menu;
    }

    private void bindOtherKeys() {
        bind(key(KeyEvent.VK_LEFT), () -> canvas.scroll(-SCROLL, 0));
        bind(key(KeyEvent.VK_RIGHT), () -> canvas.scroll(SCROLL, 0));
        bind(key(KeyEvent.VK_UP), () -> canvas.scroll(0, -SCROLL));
        bind(key(KeyEvent.VK_DOWN), () -> canvas.scroll(0, SCROLL));
        bind(KeyStroke.getKeyStroke('+'), () -> canvas.zoom(2));
        bind(key(KeyEvent.VK_SUBTRACT), () -> canvas.zoom(-2));
        bind(key(KeyEvent.VK_ESCAPE), canvas.hand()::letGo);
        bind(shifted(KeyEvent.VK_Z), editor::redo);
        bind(key(KeyEvent.VK_B), () -> take(Ink.WALL));
        // The keys 0 and 1 are views, and any eraser draws a cost of 1.
        Ink.ALL.stream()
                .filter(ink -> ink.cost() > 1)
                .forEach(ink -> bind(key(KeyEvent.VK_0 + ink.cost()), () -> take(ink)));
    }

    /** A key that moves about in a menu is not meant for the map. */
    private void bind(KeyStroke key, Runnable effect) {
        canvas.registerKeyboardAction(
                event -> {
                    if (MenuSelectionManager.defaultManager().getSelectedPath().length == 0) {
                        effect.run();
                    }
                },
                key,
                JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    private void take(Tool tool) {
        canvas.hand().take(tool);
        advise();
    }

    private void take(Ink ink) {
        canvas.hand().take(ink);
        advise();
    }

    private void advise() {
        status.tell(canvas.hand().tool().advice(canvas.hand().ink().isWall() ? "walls" : "terrain") + ".");
        refresh();
    }

    private static JButton button(Action action) {
        return Widgets.unfocused(new JButton(action));
    }

    private static KeyStroke chord(int code) {
        return KeyStroke.getKeyStroke(code, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx());
    }

    private static KeyStroke shifted(int code) {
        return KeyStroke.getKeyStroke(code, chord(code).getModifiers() | SHIFT_DOWN_MASK);
    }
}
