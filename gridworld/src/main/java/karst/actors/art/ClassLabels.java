package karst.actors.art;

/** Names classes for menus, legends and notices. */
public final class ClassLabels {
    private ClassLabels() {}

    /** Returns a class's simple name. An anonymous class goes by the name of what it extends. */
    public static String nameOf(Class<?> type) {
        return (type.isAnonymousClass() ? type.getSuperclass() : type).getSimpleName();
    }
}
