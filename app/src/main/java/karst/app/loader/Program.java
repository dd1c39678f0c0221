package karst.app.loader;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import karst.actors.runtime.RunContext;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodTooLargeException;

/** A user's program, compiled in memory. It can be started any number of times, also side by side. */
public final class Program {
    private final String mainClass;
    private final Map<String, byte[]> classes;
    private final ClassHierarchy hierarchy;
    private final ParameterNames parameterNames;
    private final Resources resources;
    private volatile @Nullable OutputGuard guard;

    /** Takes the classes as javac wrote them. */
    Program(String mainClass, Map<String, byte[]> classes, Resources resources) throws CompileFailure {
        this.mainClass = mainClass;
        this.classes = new HashMap<>(classes);
        this.hierarchy = new ClassHierarchy(classes.values());
        this.parameterNames = ParameterNames.in(classes, mainClass);
        try {
            this.classes.replaceAll((name, bytes) -> Rewriter.rewrite(bytes, hierarchy));
        } catch (MethodTooLargeException tooLong) {
            throw new CompileFailure(tooLong.getClassName().replace('/', '.') + "." + tooLong.getMethodName()
                    + " passes Java's 64 KiB for a method once Karst has added its checks; split it");
        }
        this.resources = resources;
    }

    /**
     * Compiles a {@code .java} file with its neighbours, or a folder.
     *
     * @param main the class to start from, or null if there should be only one
     * @param notes hears what the user should know, a phrase at a time
     */
    public static Program compile(Path path, @Nullable String main, Consumer<String> notes)
            throws IOException, CompileFailure {
        checkCanCompile(path);
        boolean isFolder = Files.isDirectory(path);
        try (Javac javac = new Javac()) {
            List<Outline> sources = new ArrayList<>(
                    isFolder ? Sources.under(path, any -> false, javac) : Sources.around(path, any -> false, javac));
            List<Outline> named = isFolder ? List.of() : List.of(sources.get(0));
            if (sources.removeIf(Program::copiesTheLibrary)) {
                notes.accept("the program's copies of GridWorld's own classes are ignored; Karst's are used");
            }
            if (sources.isEmpty()) {
                throw new Refusal(path + " has no .java files of its own");
            }
            List<MainClass> mains =
                    MainClass.in(main != null || MainClass.in(named).isEmpty() ? sources : named);
            if (mains.isEmpty()) {
                javac.compile(isFolder ? sources : named, isFolder ? List.of() : without(named, sources));
                throw new Refusal(path + " has no class with a public static void main(String[] args)");
            }
            return build(MainClass.choose(mains, main), named, sources, javac, path);
        }
    }

    /**
     * Compiles a {@code .java} file that needs no main, with its neighbours. The class that is named after the file,
     * or else its first, takes the place of the main class. Such a program is {@link #load}ed, not started.
     */
    public static Program compileClass(Path file) throws IOException, CompileFailure {
        checkCanCompile(file);
        if (Files.isDirectory(file)) {
            throw new Refusal(file + " is a folder, not a .java file");
        }
        try (Javac javac = new Javac()) {
            List<Outline> sources = Sources.around(file, any -> false, javac);
            Outline named = sources.get(0);
            if (named.classes().isEmpty()) {
                javac.compile(List.of(named), List.of());
                throw new Refusal(file + " declares no class");
            }
            String name = named.namesake().orElse(named.classes().get(0));
            return build(new MainClass(name, named), List.of(named), sources, javac, file);
        }
    }

    /** Refuses a Java that is only a runtime. */
    public static void checkHasCompiler() {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new Refusal("the Java in " + System.getProperty("java.home")
                    + " has no compiler; running a program needs a JDK, 17 or later");
        }
    }

    static void checkCanCompile(Path path) throws NoSuchFileException {
        checkHasCompiler();
        if (!Files.exists(path)) {
            throw new NoSuchFileException(path.toString());
        }
        if (!Files.isDirectory(path)
                && !(Files.isRegularFile(path) && path.toString().endsWith(".java"))) {
            throw new Refusal(path + " is neither a .java file nor a folder");
        }
    }

    private static Program build(MainClass main, List<Outline> named, List<Outline> sources, Javac javac, Path path)
            throws CompileFailure {
        List<Outline> needed = new ArrayList<>(List.of(main.source()));
        needed.addAll(without(needed, named));
        List<Outline> others = new ArrayList<>(without(needed, sources));
        // Of two files that declare one class, the nearer counts, and then the one that is named after it.
        Path home = main.source().file().folder();
        others.sort(
                Comparator.comparing((Outline other) -> !other.file().folder().equals(home))
                        .thenComparing(other -> !other.isNamedAfterItsClass()));
        Map<String, byte[]> classes = javac.compile(needed, others);
        needed.addAll(others);
        return new Program(main.name(), classes, new Resources(needed, Files.isDirectory(path) ? path : home));
    }

    private static List<Outline> without(List<Outline> unwanted, List<Outline> all) {
        return all.stream().filter(outline -> !unwanted.contains(outline)).toList();
    }

    /** Many course folders hold the library's sources, whose world would not come to Karst's stage. */
    static boolean copiesTheLibrary(Outline source) {
        return source.packageName().startsWith("info.gridworld.")
                && source.classes().stream()
                        .anyMatch(name -> Program.class.getResource("/" + name.replace('.', '/') + ".class") != null);
    }

    /** Returns the jar or the folder that one of Karst's own classes came from. */
    public static Path homeOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Returns the binary name of the class whose main method is run. */
    public String mainClass() {
        return mainClass;
    }

    /** Returns what its code tells of the parameters that it reads. */
    public ParameterNames parameterNames() {
        return parameterNames;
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
        Reserve.keep();
        return new Execution(this, new RunContext(seed, null), printed, printed, () -> {});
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
        return hierarchy;
    }

    Resources resources() {
        return resources;
    }
}
