package karst.actors.window;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.world.World;
import java.lang.reflect.Constructor;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The classes that a window can construct: those that its world names, and any that it has seen in the grid. */
final class ClassCatalog {
    private final Set<Class<?>> occupants = new HashSet<>();
    private final List<Constructor<?>> grids;

    /** Resolves the world's names, with the calling thread's class loader. */
    ClassCatalog(World<?> world) {
        occupants.addAll(resolved(world.getOccupantClasses(), world));
        grids = PublicMembers.constructorsOf(resolved(world.getGridClasses(), world));
    }

    void addClassesIn(Grid<?> grid) {
        for (Location cell : grid.getOccupiedLocations()) {
            Object occupant = grid.get(cell);
            Class<?> type = occupant == null ? Object.class : occupant.getClass();
            while (type != Object.class && (occupants.add(type) || !occupants.contains(type.getSuperclass()))) {
                type = type.getSuperclass();
            }
        }
    }

    List<Constructor<?>> occupantConstructors() {
        return PublicMembers.constructorsOf(occupants);
    }

    List<Constructor<?>> gridConstructors() {
        return grids;
    }

    private static Set<Class<?>> resolved(Collection<String> names, World<?> world) {
        Set<Class<?>> classes = new HashSet<>();
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        for (String name : List.copyOf(names)) {
            try {
                classes.add(Class.forName(
                        name,
                        false,
                        context != null ? context : world.getClass().getClassLoader()));
            } catch (ClassNotFoundException | LinkageError unknown) {
                System.err.println("karst: there is no class " + name + ", so the menus leave it out");
            }
        }
        return classes;
    }
}
