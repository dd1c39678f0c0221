package karst.runner.execute;

import java.io.PrintWriter;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.HashMap;
import karst.actors.runtime.RunContext;
import karst.runner.compile.CompileFailure;
import karst.runner.compile.CompiledProgram;
import karst.runner.compile.ResourcePath;
import karst.runner.parameters.ParameterNames;
import karst.runner.rewrite.ClassHierarchy;
import karst.runner.rewrite.Instrumenter;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodTooLargeException;

/**
 * A user's program, compiled and instrumented. It can be started any number of times, also side by side, and can be
 * sent to a child JVM.
 */
public final class Program implements Serializable {
    private static final long serialVersionUID = 1L;

    private final CompiledProgram compiled;
    private final HashMap<String, byte[]> classes;

    // These two are read from the class files when first needed, which in most child JVMs is never.
    private transient volatile @Nullable ClassHierarchy hierarchy;
    private transient volatile @Nullable ParameterNames parameterNames;

    private transient volatile @Nullable OutputGuard guard;

    /** Instruments what the compiler has made. That fails if a method grows too long. */
    public Program(CompiledProgram compiled) throws CompileFailure {
        this.compiled = compiled;
        this.classes = new HashMap<>(compiled.classes());
        Instrumenter instrumenter = new Instrumenter(hierarchy(), Hooks.class, SeededRandom.class);
        try {
            classes.replaceAll((name, bytes) -> instrumenter.instrument(bytes));
        } catch (MethodTooLargeException tooLong) {
            throw new CompileFailure(tooLong.getClassName().replace('/', '.') + "." + tooLong.getMethodName()
                    + " passes Java's 64 KiB for a method once Karst has added its checks; split it");
        }
    }

    /** Returns the binary name of the class whose main method is run. */
    public String mainClass() {
        return compiled.mainClass();
    }

    /** Returns what its code tells of the parameters that it reads. */
    public ParameterNames parameterNames() {
        ParameterNames names = parameterNames;
        if (names == null) {
            names = ParameterNames.in(compiled.classes(), mainClass());
            parameterNames = names;
        }
        return names;
    }

    /** Refuses an output that is one of the program's sprites, and watches whether any later run opens that file. */
    public OutputGuard guard(Path output) {
        OutputGuard watching = new OutputGuard(output);
        SpriteFiles.of(this, output).forEach(watching::noteUse);
        watching.check();
        guard = watching;
        return watching;
    }

    /**
     * Runs main on a thread of its own, in fresh classes, and returns at once.
     *
     * @param out gets what the program prints to {@code System.out}
     * @param err likewise for {@code System.err}
     * @param beforeMainSleeps is done by main's thread before each of its sleeps
     */
    public Execution start(RunContext run, PrintWriter out, PrintWriter err, Runnable beforeMainSleeps) {
        Execution execution = new Execution(this, run, out, err, beforeMainSleeps);
        execution.startMain();
        return execution;
    }

    /**
     * Returns a run in which nothing has happened yet, for a thread that will {@link Execution#enter} it and call its
     * fresh classes. The caller looks after that thread, and any that the program starts from it.
     *
     * @param printed gets what the program prints to {@code System.out} and {@code System.err}
     */
    public Execution load(long seed, PrintWriter printed) {
        return load(new RunContext(seed, null), printed);
    }

    /** Returns likewise a run in a given context. */
    public Execution load(RunContext run, PrintWriter printed) {
        HeapReserve.keep();
        return new Execution(this, run, printed, printed, () -> {});
    }

    byte @Nullable [] classNamed(String binaryName) {
        return classes.get(binaryName);
    }

    void noteUse(Object file) {
        OutputGuard watching = guard;
        if (watching != null) {
            watching.noteUse(file);
        }
    }

    ClassHierarchy hierarchy() {
        ClassHierarchy types = hierarchy;
        if (types == null) {
            types = new ClassHierarchy(compiled.classes().values());
            hierarchy = types;
        }
        return types;
    }

    ResourcePath resources() {
        return compiled.resources();
    }
}
