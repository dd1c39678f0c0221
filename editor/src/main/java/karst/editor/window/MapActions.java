package karst.editor.window;

import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;
import static karst.editor.window.EditorWidgets.action;
import static karst.editor.window.EditorWidgets.key;
import static karst.editor.window.EditorWidgets.menu;
import static karst.editor.window.EditorWidgets.sign;

import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import karst.editor.model.EditorModel;
import karst.editor.tools.Material;
import karst.editor.tools.Tool;

/** The actions on the map and the view, with their menus, tool bar and keys. */
final class MapActions {
    private static final double SCROLL = 0.2;

    private final EditorModel model;
    private final MapCanvas canvas;
    private final FileActions fileActions;
    private final StatusBar status;
    private final Map<Tool, Action> tools = new EnumMap<>(Tool.class);
    private final List<HelpDialog.Row> otherKeys = new ArrayList<>();
    private final Action generate;
    private final Action undo;
    private final Action redo;
    private final Action wholeMap;
    private final JComboBox<Material> materials = MaterialPicker.of(this::select);

    MapActions(EditorModel model, MapCanvas canvas, FileActions fileActions, StatusBar status) {
        this.model = model;
        this.canvas = canvas;
        this.fileActions = fileActions;
        this.status = status;
        for (Tool tool : Tool.values()) {
            tools.put(tool, action(tool.label, key(tool.key), tool.hint("walls or terrain"), () -> select(tool)));
        }
        generate = action("Generate…", shortcut(KeyEvent.VK_G), "Make a maze, cave or dungeon", fileActions::generate);
        undo = action("Undo", shortcut(KeyEvent.VK_Z), "Take back the last edit", model::undo);
        redo = action("Redo", shortcut(KeyEvent.VK_Y), "Bring back the edit that was undone", model::redo);
        wholeMap = action("Whole map", key(KeyEvent.VK_0), "Fit the map to the window", canvas::showWholeMap);
        bindOtherKeys();
    }

    /** Updates each control from the model. */
    void refresh() {
        tools.forEach((tool, action) -> action.putValue(
                Action.SELECTED_KEY, tool == canvas.toolController().tool()));
        undo.setEnabled(model.document().history().canUndo());
        redo.setEnabled(model.document().history().canRedo());
        EditorWidgets.show(materials, canvas.toolController().material());
    }

    JComponent toolBar() {
        return new WrappingBar(8)
                .group(List.of(button(undo), button(redo)))
                .group(toolButtons(true))
                .group(List.of(materials))
                .group(toolButtons(false))
                .group(List.of(button(generate), button(wholeMap)));
    }

    /** Returns the keys that no menu shows. */
    List<HelpDialog.Row> otherKeys() {
        return otherKeys;
    }

    JMenuBar menuBar() {
        JMenuBar bar = new JMenuBar();
        bar.add(fileMenu());
        bar.add(editMenu());
        bar.add(toolsMenu());
        bar.add(viewMenu());
        return bar;
    }

    private List<JToggleButton> toolButtons(boolean usingMaterial) {
        return tools.entrySet().stream()
                .filter(tool -> tool.getKey().usesMaterial() == usingMaterial)
                .map(tool -> EditorWidgets.unfocused(new JToggleButton(tool.getValue())))
                .toList();
    }

    private JMenu fileMenu() {
        JMenu menu = menu("File");
        menu.add(action("New…", shortcut(KeyEvent.VK_N), "Make a blank map of any size", fileActions::makeBlank));
        menu.add(generate);
        menu.add(action("Open…", shortcut(KeyEvent.VK_O), "Open a map file", fileActions::open));
        menu.addSeparator();
        menu.add(action("Save", shortcut(KeyEvent.VK_S), "Write the map to its file", fileActions::save));
        menu.add(action("Save as…", shifted(KeyEvent.VK_S), "Save the map in another file", fileActions::saveAs));
        menu.add(action(
                "Export…",
                shortcut(KeyEvent.VK_E),
                "Write a copy in another format, or a picture",
                fileActions::export));
        menu.addSeparator();
        menu.add(action(
                "Hunt in this map",
                key(KeyEvent.VK_F5),
                "Play Hunt the Wumpus in the map as it is now, in a window of its own",
                fileActions::hunt));
        menu.addSeparator();
        menu.add(action("Quit", shortcut(KeyEvent.VK_Q), "Close the editor", fileActions::quit));
        return menu;
    }

    private JMenu editMenu() {
        JMenu menu = menu("Edit");
        menu.add(undo);
        menu.add(redo);
        return menu;
    }

    private JMenu toolsMenu() {
        JMenu menu = menu("Tools");
        tools.values().forEach(tool -> menu.add(new JRadioButtonMenuItem(tool)));
        return menu;
    }

    private JMenu viewMenu() {
        JMenu menu = menu("View");
        menu.add(action("Zoom in", sign('+'), "Show the cells larger, as the wheel does", () -> canvas.zoom(2)));
        menu.add(action("Zoom out", sign('-'), "Show more of the map, as the wheel does", () -> canvas.zoom(-2)));
        menu.addSeparator();
        menu.add(wholeMap);
        menu.add(action(
                "Zoom to cells",
                key(KeyEvent.VK_1),
                "Zoom in at the pointer until single cells can be edited",
                canvas::showCells));
        menu.add(action(
                "Zoom to route",
                key(KeyEvent.VK_R),
                "Fit the start, the goals and the route to the window",
                canvas::showRoute));
        return menu;
    }

    private void bindOtherKeys() {
        bind(key(KeyEvent.VK_B), "Draw walls", () -> select(Material.WALL));
        // The keys 0 and 1 are views, and any eraser draws a cost of 1.
        List<Material> terrain =
                Material.ALL.stream().filter(material -> material.cost() > 1).toList();
        terrain.forEach(material -> bind(key(KeyEvent.VK_0 + material.cost()), () -> select(material)));
        otherKeys.add(new HelpDialog.Row(
                terrain.get(0).cost() + " to " + terrain.get(terrain.size() - 1).cost(),
                "",
                "Draw terrain: ground that costs so many times as much to cross"));
        bind(key(KeyEvent.VK_LEFT), "Scroll left", () -> canvas.scroll(-SCROLL, 0));
        bind(key(KeyEvent.VK_RIGHT), "Scroll right", () -> canvas.scroll(SCROLL, 0));
        bind(key(KeyEvent.VK_UP), "Scroll up", () -> canvas.scroll(0, -SCROLL));
        bind(key(KeyEvent.VK_DOWN), "Scroll down", () -> canvas.scroll(0, SCROLL));
        bind(sign('='), "Zoom in", () -> canvas.zoom(2));
        bind(key(KeyEvent.VK_ESCAPE), "End a drag; a box or a link is dropped", canvas.toolController()::endDrag);
        bind(shifted(KeyEvent.VK_Z), "Redo", model::redo);
    }

    private void bind(KeyStroke key, String help, Runnable effect) {
        otherKeys.add(new HelpDialog.Row(EditorWidgets.nameOf(key), "", help));
        bind(key, effect);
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

    private void select(Tool tool) {
        canvas.toolController().select(tool);
        showToolHint();
    }

    private void select(Material material) {
        canvas.toolController().select(material);
        showToolHint();
    }

    private void showToolHint() {
        status.inform(
                canvas.toolController()
                                .tool()
                                .hint(canvas.toolController().material().isWall() ? "walls" : "terrain") + ".");
        refresh();
    }

    private static JButton button(Action action) {
        return EditorWidgets.unfocused(new JButton(action));
    }

    private static KeyStroke shortcut(int code) {
        return KeyStroke.getKeyStroke(code, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx());
    }

    private static KeyStroke shifted(int code) {
        return KeyStroke.getKeyStroke(code, shortcut(code).getModifiers() | SHIFT_DOWN_MASK);
    }
}
