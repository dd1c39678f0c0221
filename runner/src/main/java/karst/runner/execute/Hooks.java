package karst.runner.execute;

import java.awt.EventQueue;
import java.awt.KeyEventDispatcher;
import java.awt.KeyEventPostProcessor;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.io.PrintStream;
import java.lang.StackWalker.Option;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The static methods that rewritten code calls in place of the JDK, so that it touches only its own run. The run is
 * known from the calling class, not the thread, since runs share the Swing thread and Java's pools.
 */
public final class Hooks {
    /** A method reference calls from a hidden frame. */
    private static final StackWalker STACK =
            StackWalker.getInstance(Set.of(Option.RETAIN_CLASS_REFERENCE, Option.SHOW_HIDDEN_FRAMES));

    private Hooks() {}

    /** Is called as each method and each round of a loop begins, and throws {@link RunStopped} if the run is over. */
    public static void checkpoint(Class<?> caller) {
        runOf(caller).checkpoint();
    }

    /** Stands in for {@code System.out}. */
    public static PrintStream out(Class<?> caller) {
        return runOf(caller).out;
    }

    /** Stands in for {@code System.err}. */
    public static PrintStream err(Class<?> caller) {
        return runOf(caller).err;
    }

    /** Stands in for {@code IO.print}. */
    public static void print(@Nullable Object value) {
        PrintStream out = callersRun().out;
        out.print(value);
        out.flush();
    }

    /** Stands in for {@code IO.println}. */
    public static void println(@Nullable Object value) {
        callersRun().out.println(value);
    }

    /** Stands in for {@code IO.println}. */
    public static void println() {
        callersRun().out.println();
    }

    /** Is called before the library opens a file for the program, with its {@code Path}, {@code File} or name. */
    public static void usesFile(@Nullable Object file, Class<?> caller) {
        if (file != null) {
            ((ProgramClassLoader) caller.getClassLoader()).program().noteUse(file);
        }
    }

    /** Stands in for {@code System.setOut}. */
    public static void setOut(PrintStream out) {
        callersRun().out = out;
    }

    /** Stands in for {@code System.setErr}. */
    public static void setErr(PrintStream err) {
        callersRun().err = err;
    }

    /** Stands in for {@code System.exit}. */
    public static void exit(int status) {
        callersRun().exit(status);
    }

    /** Stands in for {@code Runtime.exit}. */
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    /** Stands in for {@code Runtime.halt}. */
    public static void halt(Runtime runtime, int status) {
        exit(status);
    }

    /** Stands in for {@code Thread.sleep}. */
    public static void sleep(long millis) throws InterruptedException {
        sleep(millis, 0);
    }

    /** Stands in for {@code Thread.sleep}. */
    public static void sleep(long millis, int nanos) throws InterruptedException {
        Execution run = callersRun();
        run.beforeSleep();
        try {
            Thread.sleep(millis, nanos);
        } finally {
            run.checkpoint(); // A cancelled program would only print the trace of its interruption.
        }
    }

    /** Stands in for {@code Thread.sleep}. */
    public static void sleep(Duration length) throws InterruptedException {
        if (!length.isNegative()) {
            sleep(TimeUnit.MILLISECONDS.convert(length), length.toNanosPart() % 1_000_000);
        }
    }

    /** Stands in for {@code TimeUnit.sleep}. */
    public static void sleep(TimeUnit unit, long length) throws InterruptedException {
        if (length > 0) {
            sleep(unit.toMillis(length), (int) (unit.toNanos(length) % 1_000_000));
        }
    }

    /** Stands in for Swing's and AWT's {@code invokeLater}. */
    public static void invokeLater(Runnable task) {
        callersRun().invokeLater(task);
    }

    /** Stands in for Swing's and AWT's {@code invokeAndWait}. */
    public static void invokeAndWait(Runnable task) throws InterruptedException, InvocationTargetException {
        EventQueue.invokeAndWait(callersRun().inRun(task));
    }

    // A listener to all of Swing's input would otherwise stay, dead, ahead of the next run's.

    /** Stands in for {@code KeyboardFocusManager.addKeyEventDispatcher}. */
    public static void addKeyEventDispatcher(KeyboardFocusManager manager, KeyEventDispatcher dispatcher) {
        manager.addKeyEventDispatcher(dispatcher);
        callersRun().whenCancelled(() -> manager.removeKeyEventDispatcher(dispatcher));
    }

    /** Stands in for {@code KeyboardFocusManager.addKeyEventPostProcessor}. */
    public static void addKeyEventPostProcessor(KeyboardFocusManager manager, KeyEventPostProcessor processor) {
        manager.addKeyEventPostProcessor(processor);
        callersRun().whenCancelled(() -> manager.removeKeyEventPostProcessor(processor));
    }

    /** Stands in for {@code Toolkit.addAWTEventListener}. */
    public static void addAWTEventListener(Toolkit toolkit, AWTEventListener listener, long mask) {
        toolkit.addAWTEventListener(listener, mask);
        callersRun().whenCancelled(() -> toolkit.removeAWTEventListener(listener));
    }

    private static Execution callersRun() {
        return runOf(STACK.walk(frames -> frames.map(StackFrame::getDeclaringClass)
                .filter(type -> type.getClassLoader() instanceof ProgramClassLoader)
                .findFirst()
                .orElseThrow()));
    }

    private static Execution runOf(Class<?> caller) {
        return ((ProgramClassLoader) caller.getClassLoader()).execution();
    }
}
