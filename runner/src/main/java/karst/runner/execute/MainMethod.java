package karst.runner.execute;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;

/** Calls a class's main method, in any of the forms that Java 25 launches (JLS 12.1.4). */
final class MainMethod {
    private MainMethod() {}

    /** Uses handles: unlike reflection, they wrap no exception, which would take memory that may have run out. */
    static void call(Class<?> type) throws Throwable {
        Method main = Arrays.stream(type.getDeclaredMethods())
                .filter(MainMethod::isMain)
                .max(Comparator.comparingInt(Method::getParameterCount))
                .orElseThrow();
        main.setAccessible(true);
        MethodHandle handle = MethodHandles.lookup().unreflect(main).asFixedArity();
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            Object instance =
                    MethodHandles.lookup().unreflectConstructor(constructor).invoke();
            handle = handle.bindTo(instance);
        }
        if (main.getParameterCount() == 0) {
            handle.invoke();
        } else {
            handle.invoke(new String[0]);
        }
    }

    private static boolean isMain(Method method) {
        boolean takesArguments = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
        boolean isLaunchable = !Modifier.isPrivate(method.getModifiers())
                && method.getReturnType() == void.class
                && (takesArguments || method.getParameterCount() == 0);
        return method.getName().equals("main")
                && (isLaunchable || (takesArguments && Modifier.isStatic(method.getModifiers())));
    }
}
