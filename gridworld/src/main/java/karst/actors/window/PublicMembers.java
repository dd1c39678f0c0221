package karst.actors.window;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import karst.actors.runtime.ClassLabels;

/** Reflective lists of the public constructors and methods that the menus offer, in their order. */
final class PublicMembers {
    private static final Comparator<Executable> BY_PARAMETERS =
            Comparator.comparingInt(Executable::getParameterCount).thenComparing(PublicMembers::signatureOf);

    private PublicMembers() {}

    static List<Constructor<?>> constructorsOf(Collection<Class<?>> classes) {
        return classes.stream()
                .filter(type -> !Modifier.isAbstract(type.getModifiers()))
                .sorted(Comparator.comparing(Class::getName))
                .<Constructor<?>>flatMap(
                        type -> Arrays.stream(type.getConstructors()).sorted(BY_PARAMETERS))
                .toList();
    }

    /** Returns the public methods but Object's: those of the most derived class first, and then by name. */
    static List<Method> methodsOf(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(method -> method.getDeclaringClass() != Object.class && !isDuplicateBridge(method, type))
                .filter(method -> method.isBridge() || !method.isSynthetic()) // karst run adds a hashCode.
                .sorted(Comparator.<Method>comparingInt(method -> -depthOf(method.getDeclaringClass()))
                        .thenComparing(Method::getName)
                        .thenComparing(BY_PARAMETERS))
                .toList();
    }

    /** Returns text such as {@code Bug(Color)} or {@code moveTo(Location)}. */
    static String signatureOf(Executable member) {
        return (member instanceof Method ? member.getName() : ClassLabels.nameOf(member.getDeclaringClass()))
                + Arrays.stream(member.getParameterTypes())
                        .map(ClassLabels::nameOf)
                        .collect(Collectors.joining(", ", "(", ")"));
    }

    /** The compiler adds a bridge beside a generic method, but also in place of one from a class that is not public. */
    private static boolean isDuplicateBridge(Method method, Class<?> type) {
        return method.isSynthetic()
                && Arrays.stream(type.getMethods())
                        .anyMatch(other -> !other.isSynthetic()
                                && other.getName().equals(method.getName())
                                && other.getParameterCount() == method.getParameterCount());
    }

    private static int depthOf(Class<?> type) {
        return type.getSuperclass() == null ? 0 : 1 + depthOf(type.getSuperclass());
    }
}
