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
import karst.actors.runtime.GridSubstitution;
import karst.actors.runtime.TurnTracker;
import karst.actors.scene.OccupantRenderers;
import org.jspecify.annotations.Nullable;

/**
 * The menus that construct objects and call methods. What they offer is worked out on the world's thread; they are
 * built and filled in on the screen's; and the call goes back to the world's.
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
    record Offer(String label, Optional<BufferedImage> icon, Executable member, ArgumentForm form, Call call) {}

    InvocationMenus(World<Object> world, WorldThread thread, Consumer<String> results) {
        this.world = world;
        this.thread = thread;
        this.results = results;
    }

    /** On the world's thread: the methods of a cell's occupant, or the constructors that could fill it. */
    List<Offer> offersAt(Location cell, ClassCatalog repertoire) {
        Object occupant = world.getGrid().get(cell);
        ArgumentForm form = new ArgumentForm(cell, world.getGrid());
        List<Offer> offers = new ArrayList<>();
        if (occupant == null) {
            for (Constructor<?> maker : repertoire.occupantConstructors()) {
                offers.add(new Offer(
                        "new " + PublicMembers.signatureOf(maker),
                        OccupantRenderers.iconOf(maker.getDeclaringClass(), ICON),
                        maker,
                        form,
                        arguments -> world.add(cell, maker.newInstance(arguments))));
            }
        } else {
            for (Method method : PublicMembers.methodsOf(occupant.getClass())) {
                offers.add(new Offer(
                        PublicMembers.nameOf(method.getReturnType()) + " " + PublicMembers.signatureOf(method),
                        OccupantRenderers.iconOf(method.getDeclaringClass(), ICON),
                        method,
                        form,
                        arguments -> call(occupant, method, arguments)));
            }
        }
        return offers;
    }

    /** On the world's thread: the constructors of other grids. */
    List<Offer> gridOffers(ClassCatalog repertoire) {
        ArgumentForm form = new ArgumentForm(new Location(0, 0), world.getGrid());
        return repertoire.gridConstructors().stream()
                .map(maker -> new Offer(
                        PublicMembers.signatureOf(maker),
                        Optional.empty(),
                        maker,
                        form,
                        arguments -> moveInto(maker.newInstance(arguments))))
                .toList();
    }

    /** On the screen's thread: fills a menu, with a line between classes, and a further menu for what will not fit. */
    void fill(JPopupMenu menu, List<Offer> offers, Component parent) {
        int shown = Math.min(offers.size(), LONGEST_MENU);
        for (int index = 0; index < shown; index++) {
            Offer offer = offers.get(index);
            if (index > 0
                    && offer.member().getDeclaringClass()
                            != offers.get(index - 1).member().getDeclaringClass()) {
                menu.addSeparator();
            }
            JMenuItem item = new JMenuItem(
                    offer.label(), offer.icon().map(ImageIcon::new).orElse(null));
            item.addActionListener(event -> offer.form()
                    .ask(parent, offer.member())
                    .ifPresent(arguments -> thread.submit(PublicMembers.signatureOf(offer.member()), () -> {
                        offer.member().trySetAccessible();
                        offer.call().with(arguments);
                    })));
            menu.add(item);
        }
        if (shown < offers.size()) {
            JMenu more = new JMenu("More");
            fill(more.getPopupMenu(), offers.subList(shown, offers.size()), parent);
            menu.add(more);
        }
    }

    private void call(Object occupant, Method method, @Nullable Object[] arguments)
            throws ReflectiveOperationException {
        TurnTracker.ofThisThread().turnTo(occupant);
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
