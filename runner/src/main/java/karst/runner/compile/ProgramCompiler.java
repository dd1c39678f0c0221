package karst.runner.compile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;

/** Compiles a user's file or folder in memory: finds the sources that belong to it, and chooses its main class. */
public final class ProgramCompiler {
    private ProgramCompiler() {}

    /**
     * Compiles a {@code .java} file with its neighbours, or a folder.
     *
     * @param main the class to start from, or null if there should be only one
     * @param notes gets what the user should know, a phrase at a time
     */
    public static CompiledProgram compile(Path path, @Nullable String main, Consumer<String> notes)
            throws IOException, CompileFailure {
        checkCanCompile(path);
        boolean isFolder = Files.isDirectory(path);
        try (Javac javac = new Javac()) {
            List<SourceOutline> sources = new ArrayList<>(SourceFinder.find(path, any -> false, javac));
            List<SourceOutline> named = isFolder ? List.of() : List.of(sources.get(0));
            if (sources.removeIf(SourceOutline::copiesGridWorld)) {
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
     * or else its first, takes the place of the main class.
     *
     * @param api a type that the class is to implement, whose library joins the class path
     */
    public static CompiledProgram compileClass(Path file, Class<?> api) throws IOException, CompileFailure {
        checkCanCompile(file);
        if (Files.isDirectory(file)) {
            throw new Refusal(file + " is a folder, not a .java file");
        }
        try (Javac javac = new Javac(api)) {
            List<SourceOutline> sources = SourceFinder.find(file, any -> false, javac);
            SourceOutline named = sources.get(0);
            if (named.classes().isEmpty()) {
                javac.compile(List.of(named), List.of());
                throw new Refusal(file + " declares no class");
            }
            String name = named.classNamedLikeFile().orElse(named.classes().get(0));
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

    /** Refuses a path that is no {@code .java} file or folder, and a Java without a compiler. */
    public static void checkCanCompile(Path path) throws NoSuchFileException {
        checkHasCompiler();
        if (!Files.exists(path)) {
            throw new NoSuchFileException(path.toString());
        }
        if (!Files.isDirectory(path)
                && !(Files.isRegularFile(path) && path.toString().endsWith(".java"))) {
            throw new Refusal(path + " is neither a .java file nor a folder");
        }
    }

    private static CompiledProgram build(
            MainClass main, List<SourceOutline> named, List<SourceOutline> sources, Javac javac, Path path)
            throws CompileFailure {
        List<SourceOutline> needed = new ArrayList<>(List.of(main.source()));
        needed.addAll(without(needed, named));
        List<SourceOutline> others = new ArrayList<>(without(needed, sources));
        // Of two files that declare one class, the nearer counts, and then the one that is named after it.
        Path home = main.source().file().folder();
        others.sort(Comparator.comparing(
                        (SourceOutline other) -> !other.file().folder().equals(home))
                .thenComparing(other -> !other.isNamedAfterItsClass()));
        Map<String, byte[]> classes = javac.compile(needed, others);
        needed.addAll(others);
        return new CompiledProgram(
                main.name(), classes, new ResourcePath(needed, Files.isDirectory(path) ? path : home));
    }

    private static List<SourceOutline> without(List<SourceOutline> unwanted, List<SourceOutline> all) {
        return all.stream().filter(outline -> !unwanted.contains(outline)).toList();
    }
}
