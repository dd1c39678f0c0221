package karst.actors.art;

import java.awt.Color;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the properties of any object through its public getters, even if its class is not public. */
public final class BeanProperties {
    private static final Pattern GETTER = Pattern.compile("(?:get|is)(\\p{Lu})(.*)");

    private static final ClassValue<Map<String, Method>> GETTERS = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
            Map<String, Method> getters = new HashMap<>();
            for (Method method : type.getMethods()) {
                Matcher name = GETTER.matcher(method.getName());
                boolean isGetter =
                        name.matches() && method.getParameterCount() == 0 && !Modifier.isStatic(method.getModifiers());
                if (isGetter && method.trySetAccessible()) {
                    boolean acronym = !name.group(2).isEmpty()
                            && Character.isUpperCase(name.group(2).charAt(0));
                    char first = name.group(1).charAt(0);
                    getters.put((acronym ? first : Character.toLowerCase(first)) + name.group(2), method);
                }
            }
            return getters;
        }
    };

    private BeanProperties() {}

    /** Returns a property, or null if there is none. What the getter throws is passed on. */
    public static @Nullable Object property(@Nullable Object bean, String name) {
        Method getter = bean == null ? null : GETTERS.get(bean.getClass()).get(name);
        try {
            return getter == null ? null : getter.invoke(bean);
        } catch (InvocationTargetException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException own
                    ? own
                    : new IllegalStateException(failure.getCause());
        } catch (IllegalAccessException closed) {
            return null;
        }
    }

    /** Returns the property {@code direction}, or north. */
    public static int directionOf(@Nullable Object bean) {
        return property(bean, "direction") instanceof Integer degrees ? degrees : 0;
    }

    /** Returns the property {@code color}, or the object itself if it is a colour, or null. */
    public static @Nullable Color colorOf(@Nullable Object bean) {
        return (bean instanceof Color ? bean : property(bean, "color")) instanceof Color color ? color : null;
    }
}
