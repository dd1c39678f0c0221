package karst.actors.store;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Set;

/** A reflective test of whether a subclass overrides any of some methods, cached for each subclass. */
public final class OverrideDetector {
    private final Class<?> base;
    private final Set<String> names;

    private final ClassValue<Boolean> answers = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> subclass) {
            try {
                return Arrays.stream(subclass.getMethods()).anyMatch(OverrideDetector.this::isOverride);
            } catch (LinkageError unreadable) {
                return true; // The slow way is always right.
            }
        }
    };

    /** Watches the public methods of these names. */
    public OverrideDetector(Class<?> base, String... names) {
        this.base = base;
        this.names = Set.of(names);
    }

    /** Tells whether a subclass overrides any of them, or inherits such an override. */
    public boolean isOverriddenIn(Class<?> subclass) {
        return subclass != base && answers.get(subclass);
    }

    private boolean isOverride(Method method) {
        if (!names.contains(method.getName()) || method.getDeclaringClass().isAssignableFrom(base)) {
            return false;
        }
        try {
            return base.getMethod(method.getName(), method.getParameterTypes()) != null;
        } catch (NoSuchMethodException merelyAnOverload) {
            return false;
        }
    }
}
