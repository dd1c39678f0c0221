package karst.actors.window;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.world.World;
import java.awt.Component;
import java.awt.image.BufferedImage;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.ImageIcon;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import karst.actors.runtime.ClassLabels;
import karst.actors.runtime.GridSubstitution;
import karst.actors.runtime.TurnTracker;
import karst.actors.scene.OccupantRenderers;
import karst.actors.stepping.WorldThread;
import org.jspecify.annotations.Nullable;

/**
 * The menus that construct objects and call methods. What they offer is worked out on the world's thread; they are
 * built and filled in on Swing's; and the call goes back to the world's.
 */
final class InvocationMenus {
    private static final int ICON = 20;
    private static final int LONGEST_MENU = 24;

    private final World<Object> world;
    private final WorldThread thread;
    private final Consumer<String> results;

    /** Makes a call, on the world's thread. */
    interface Call {
        void with(@Nullable Object[] arguments) throws ReflectiveOperationException;
    }

    /** A line of a menu. */
    record Entry(String label, Optional<BufferedImage> icon, Executable member, ArgumentForm form, Call call) {}

    InvocationMenus(World<Object> world, WorldThread thread, Consumer<String> results) {
        this.world = world;
        this.thread = thread;
        this.results = results;
    }

    /** On the world's thread: the methods of a cell's occupant, or the constructors that could fill it. */
    List<Entry> entriesAt(Location cell, ClassCatalog catalog) {
        Object occupant = world.getGrid().get(cell);
        ArgumentForm form = new ArgumentForm(cell, world.getGrid());
        List<Entry> entries = new ArrayList<>();
        if (occupant == null) {
            for (Constructor<?> constructor : catalog.occupantConstructors()) {
                entries.add(new Entry(
                        "new " + PublicMembers.signatureOf(constructor),
                        OccupantRenderers.iconOf(constructor.getDeclaringClass(), ICON),
                        constructor,
                        form,
                        arguments -> world.add(cell, constructor.newInstance(arguments))));
            }
        } else {
            for (Method method : PublicMembers.methodsOf(occupant.getClass())) {
                entries.add(new Entry(
                        ClassLabels.nameOf(method.getReturnType()) + " " + PublicMembers.signatureOf(method),
                        OccupantRenderers.iconOf(method.getDeclaringClass(), ICON),
                        method,
                        form,
                        arguments -> call(occupant, method, arguments)));
            }
        }
        return entries;
    }

    /** On the world's thread: the constructors of other grids. */
    List<Entry> gridEntries(ClassCatalog catalog) {
        ArgumentForm form = new ArgumentForm(new Location(0, 0), world.getGrid());
        return catalog.gridConstructors().stream()
                .map(constructor -> new Entry(
                        PublicMembers.signatureOf(constructor),
                        Optional.empty(),
                        constructor,
                        form,
                        arguments -> moveInto(constructor.newInstance(arguments))))
                .toList();
    }

    /** On Swing's thread: fills a menu, with a line between classes, and a further menu for what will not fit. */
    void fill(JPopupMenu menu, List<Entry> entries, Component parent) {
        int shown = Math.min(entries.size(), LONGEST_MENU);
        for (int index = 0; index < shown; index++) {
            Entry entry = entries.get(index);
            if (index > 0
                    && entry.member().getDeclaringClass()
                            != entries.get(index - 1).member().getDeclaringClass()) {
                menu.addSeparator();
            }
            JMenuItem item = new JMenuItem(
                    entry.label(), entry.icon().map(ImageIcon::new).orElse(null));
            item.addActionListener(event -> entry.form()
                    .ask(parent, entry.member())
                    .ifPresent(arguments -> thread.submit(PublicMembers.signatureOf(entry.member()), () -> {
                        entry.member().trySetAccessible();
                        entry.call().with(arguments);
                    })));
            menu.add(item);
        }
        if (shown < entries.size()) {
            JMenu more = new JMenu("More");
            fill(more.getPopupMenu(), entries.subList(shown, entries.size()), parent);
            menu.add(more);
        }
    }

    private void call(Object occupant, Method method, @Nullable Object[] arguments)
            throws ReflectiveOperationException {
        TurnTracker.ofThisThread().beginTurn(occupant);
        Object result = method.invoke(occupant, arguments);
        if (method.getReturnType() != void.class) {
            String text = Arrays.deepToString(new Object[] {result});
            results.accept(PublicMembers.signatureOf(method) + " returned " + text.substring(1, text.length() - 1));
        }
    }

    /** Moves the occupants that fit. */
    @SuppressWarnings("unchecked") // A grid that is made by reflection has no type of occupant.
    private void moveInto(Object made) {
        Grid<Object> grid = (Grid<Object>) made;
        Map<Location, @Nullable Object> moving = new LinkedHashMap<>();
        for (Location cell : world.getGrid().getOccupiedLocations()) {
            if (grid.isValid(cell)) {
                moving.put(cell, world.remove(cell));
            }
        }
        GridSubstitution.exempt(grid);
        world.setGrid(grid);
        moving.forEach((cell, occupant) -> {
            if (occupant != null) {
                world.add(cell, occupant);
            }
        });
    }
}
