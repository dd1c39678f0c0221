package karst.runner.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import info.gridworld.world.World;
import java.io.Closeable;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import karst.generate.Dice;
import org.jspecify.annotations.Nullable;

/** The JDK's compiler, working in memory, with Karst on its class path. */
public final class Javac implements Closeable {
    /** A later Java is asked for classes of this one, which the rewriter is known to read. */
    private static final int LATEST_RELEASE = 25;

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager library = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);

    /** Opens the compiler with GridWorld and Karst's core on its class path, and the libraries of any further types. */
    public Javac(Class<?>... apis) throws IOException {
        this(Stream.of(apis).map(CodeSources::of).toList());
    }

    /** Opens it likewise with further jars. */
    public Javac(List<Path> jars) throws IOException {
        List<Path> classPath = Stream.concat(Stream.of(World.class, Dice.class).map(CodeSources::of), jars.stream())
                .distinct()
                .toList();
        library.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    }

    /** Parses files, and overlooks their errors. */
    public List<SourceOutline> outline(List<SourceFile> files) throws IOException {
        List<SourceOutline> outlines = new ArrayList<>();
        if (!files.isEmpty()) {
            JavacTask task =
                    task(new InMemoryFileManager(library, List.of()), files, Writer.nullWriter(), overlooked -> {});
            for (CompilationUnitTree unit : task.parse()) {
                outlines.add(SourceOutline.of(files.get(outlines.size()), unit));
            }
        }
        return outlines;
    }

    /**
     * Compiles the needed files and whatever they use. Of the others it compiles those that it can, since a program
     * may name a class only in a string, and a {@code Display} is named nowhere.
     */
    public Map<String, byte[]> compile(List<SourceOutline> needed, List<SourceOutline> others) throws CompileFailure {
        List<SourceOutline> compilable =
                new ArrayList<>(Stream.concat(needed.stream(), others.stream()).toList());
        Map<String, byte[]> used = Map.of();
        while (compilable.containsAll(needed)) {
            InMemoryFileManager files = new InMemoryFileManager(library, List.of());
            Set<String> broken = new HashSet<>();
            DiagnosticListener<JavaFileObject> listener = diagnostic -> {
                if (diagnostic.getKind() == Diagnostic.Kind.ERROR && diagnostic.getSource() != null) {
                    broken.add(diagnostic.getSource().getName());
                }
            };
            if (task(files, filesOf(compilable), Writer.nullWriter(), listener).call()) {
                files.classes().putAll(used);
                return files.classes();
            }
            if (used.isEmpty()) {
                used = compileUsed(needed, compilable);
            }
            if (!compilable.removeIf(outline -> broken.contains(outline.file().getName()))) {
                break;
            }
        }
        return used;
    }

    private Map<String, byte[]> compileUsed(List<SourceOutline> needed, List<SourceOutline> offered)
            throws CompileFailure {
        InMemoryFileManager files = new InMemoryFileManager(library, offered);
        StringWriter report = new StringWriter();
        if (!task(files, filesOf(needed), report, null).call()) {
            throw new CompileFailure(report.toString().replaceAll("(?m)^Note: .*\\R", ""));
        }
        return files.classes();
    }

    /** Compiles the needed files and no more of the others than they use. A failure's message is the first error. */
    public Map<String, byte[]> compileMinimal(List<SourceOutline> needed, List<SourceOutline> offered)
            throws CompileFailure {
        InMemoryFileManager files = new InMemoryFileManager(library, offered);
        ErrorCollector errors = new ErrorCollector();
        if (!task(files, filesOf(needed), Writer.nullWriter(), errors).call()) {
            throw errors.asFailure();
        }
        return files.classes();
    }

    /** Tells the first error in a file that no other file could mend. */
    public void checkSyntax(SourceFile file) throws IOException, CompileFailure {
        ErrorCollector errors = new ErrorCollector();
        task(new InMemoryFileManager(library, List.of()), List.of(file), Writer.nullWriter(), errors)
                .parse();
        if (errors.isFound()) {
            throw errors.asFailure();
        }
    }

    /** Tells the first call of a method that a library's class does not have, even in a file that needs others. */
    public Optional<String> findUnknownMethod(SourceFile file) throws IOException {
        JavacTask task =
                task(new InMemoryFileManager(library, List.of()), List.of(file), Writer.nullWriter(), overlooked -> {});
        return UnknownMethodFinder.firstIn(task).map(error -> file.path().getFileName() + ":" + error);
    }

    /** Returns a task that overlooks errors, for reading the declarations of files that need classes yet to come. */
    public JavacTask lenientTask(List<SourceOutline> files, List<SourceOutline> offered) {
        return task(new InMemoryFileManager(library, offered), filesOf(files), Writer.nullWriter(), overlooked -> {});
    }

    /** Parses a file in order to change it. */
    public SourceEditor edit(SourceFile file) throws IOException {
        JavacTask task =
                task(new InMemoryFileManager(library, List.of()), List.of(file), Writer.nullWriter(), overlooked -> {});
        return new SourceEditor(
                file, task.parse().iterator().next(), Trees.instance(task).getSourcePositions());
    }

    private JavacTask task(
            InMemoryFileManager files,
            List<SourceFile> sources,
            Writer report,
            @Nullable DiagnosticListener<JavaFileObject> listener) {
        List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-nowarn", "-Xlint:none"));
        if (Runtime.version().feature() > LATEST_RELEASE) {
            options.addAll(List.of("-source", "" + LATEST_RELEASE, "-target", "" + LATEST_RELEASE));
        }
        JavacTask task = (JavacTask) compiler.getTask(report, files, listener, options, null, sources);
        task.setLocale(Locale.ROOT);
        return task;
    }

    private static List<SourceFile> filesOf(List<SourceOutline> outlines) {
        return outlines.stream().map(SourceOutline::file).toList();
    }

    @Override
    public void close() throws IOException {
        library.close();
    }
}
