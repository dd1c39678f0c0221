package karst.actors.runtime;

/** Names classes for menus, legends and notices. */
public final class ClassLabels {
    private ClassLabels() {}

    /** Returns a class's simple name. An anonymous class goes by the name of what it extends. */
    public static String nameOf(Class<?> type) {
        return (type.isAnonymousClass() ? type.getSuperclass() : type).getSimpleName();
    }

    /** Returns a class's name as a stack trace has it, but for the package. So it tells anonymous classes apart. */
    public static String withoutPackage(Class<?> type) {
        return withoutPackage(type.getName());
    }

    /** Returns the last part of a qualified name. */
    public static String withoutPackage(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
