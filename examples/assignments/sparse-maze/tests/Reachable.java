import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the objects that a student's object keeps in memory. Unlike measuring the heap, that is exact. */
final class Reachable {
    private Reachable() {}

    /** Returns an object and all that it leads to, but for numbers, booleans and strings. */
    static List<Object> from(Object root) throws IllegalAccessException {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Object> found = new ArrayList<>(List.of(root));
        seen.add(root);
        for (int next = 0; next < found.size(); next++) {
            for (Object part : partsOf(found.get(next))) {
                boolean isValue = part instanceof Number || part instanceof Boolean || part instanceof String;
                if (part != null && !isValue && seen.add(part)) {
                    found.add(part);
                }
            }
        }
        return found;
    }

    static void assertNoneIsKarsts(Object root) throws IllegalAccessException {
        for (Object part : from(root)) {
            assertFalse(
                    part.getClass().getName().startsWith("karst."), "write the list yourself, without Karst's mazes");
        }
    }

    static void assertAllAreStudents(Object root) throws IllegalAccessException {
        for (Object part : from(root)) {
            Class<?> type = part.getClass();
            assertTrue(isStudents(type) && !type.isArray(), "use your own nodes, and no " + type.getSimpleName());
        }
    }

    private static boolean isStudents(Class<?> type) {
        return type.getClassLoader() == SparseMaze.class.getClassLoader();
    }

    private static List<Object> partsOf(Object object) throws IllegalAccessException {
        List<Object> parts = new ArrayList<>();
        if (object instanceof Object[] array) {
            Collections.addAll(parts, array);
        } else if (object instanceof Map<?, ?> map) {
            parts.addAll(map.values());
        } else if (object instanceof List<?> list) {
            parts.addAll(list);
        }
        for (Class<?> type = object.getClass(); isStudents(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.isSynthetic()) {
                    field.setAccessible(true);
                    parts.add(field.get(object));
                }
            }
        }
        return parts;
    }
}
