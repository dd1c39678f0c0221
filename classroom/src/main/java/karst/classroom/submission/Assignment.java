package karst.classroom.submission;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import karst.runner.compile.CompileFailure;
import karst.runner.compile.CompiledProgram;
import karst.runner.compile.Javac;
import karst.runner.compile.MainClass;
import karst.runner.compile.ProgramCompiler;
import karst.runner.compile.ResourcePath;
import karst.runner.compile.SourceFile;
import karst.runner.compile.SourceFinder;
import karst.runner.compile.SourceOutline;
import karst.runner.execute.Program;
import karst.text.Refusal;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * A teacher's runner, to be compiled with one student's files after another. It can be used on many threads.
 *
 * <p>A file beside the runner may be a helper that everyone needs, or the very class that was set, and only a solution
 * can tell which. Without one, such a file is a fallback for whoever lacks it, and its use is remarked on.
 */
@SuppressWarnings("serial") // Its lists are all of serializable kinds.
public final class Assignment implements Serializable {
    private static final long serialVersionUID = 1L;

    private final MainClass main;

    /** The teacher's files that take the place of a student's, starting with the runner. */
    private final List<SourceOutline> required;

    /** Those that serve only where a student has none. */
    private final List<SourceOutline> fallbacks;

    /** The simple names of the classes that were set, as far as a solution has shown them. */
    private final List<String> set;

    /**
     * A student's files with the runner.
     *
     * @param program what they make
     * @param remarks phrases on what was decided for the student, such as which of two copies counts
     */
    public record Compiled(Program program, List<String> remarks) {}

    /**
     * A solution, and what it shows about the assignment.
     *
     * @param program the solution with the runner
     * @param assignment has no fallback for the classes that were set
     */
    public record Solved(Program program, Assignment assignment) {}

    /** A program, with the files that it uses: the student's own, and the fallbacks. */
    private record Build(Program program, List<SourceOutline> own, List<SourceOutline> fallbacksUsed) {}

    private Assignment(MainClass main, List<SourceOutline> required, List<SourceOutline> fallbacks, List<String> set) {
        this.main = main;
        this.required = required;
        this.fallbacks = fallbacks;
        this.set = set;
    }

    /**
     * Reads a runner with its neighbours, or a folder that holds one.
     *
     * @param main the class to start from, or null if there should be only one
     * @param isForeign tells the files and folders that are not the teacher's, though they lie near
     * @throws CompileFailure if the runner could compile with no submission, for its syntax
     */
    public static Assignment read(Path path, @Nullable String main, Predicate<Path> isForeign)
            throws IOException, CompileFailure {
        ProgramCompiler.checkCanCompile(path);
        boolean isFolder = Files.isDirectory(path);
        try (Javac javac = new Javac()) {
            List<SourceOutline> sources = new ArrayList<>(SourceFinder.find(path, isForeign, javac));
            sources.removeIf(SourceOutline::copiesGridWorld);
            if (!isFolder) {
                javac.checkSyntax(SourceFile.read(path));
            }
            List<MainClass> mains = MainClass.in(sources).stream()
                    .filter(one -> isFolder
                            || main != null
                            || one.source().file().path().equals(path))
                    .toList();
            if (mains.isEmpty()) {
                throw new Refusal(path + " has no public static void main(String[] args), so it is no runner");
            }
            MainClass chosen = MainClass.choose(mains, main);
            javac.checkSyntax(chosen.source().file());
            sources.remove(chosen.source());
            sources.sort(Comparator.comparing(source -> !source.isNamedAfterItsClass()));
            return new Assignment(chosen, List.of(chosen.source()), sources, List.of());
        }
    }

    /** Compiles the teacher's solution, and learns from it which classes were set. */
    public Solved solve(List<SubmittedFile> files) throws IOException, CompileFailure {
        try (Javac javac = new Javac()) {
            Build build = build(new StudentSources(files, main.source(), javac), javac);
            // A solution may repeat the helpers. But if it is all repetition, then it lies beside the runner too.
            List<SourceOutline> fresh =
                    build.own.stream().filter(source -> !isCopy(source)).toList();
            List<String> names = namesIn(fresh.isEmpty() ? build.own : fresh);
            List<SourceOutline> helpers = build.fallbacksUsed.stream()
                    .filter(helper -> helper.simpleNames().stream().anyMatch(main.source()::mentions))
                    .toList();
            List<SourceOutline> spare = fallbacks.stream()
                    .filter(source -> Collections.disjoint(source.simpleNames(), names))
                    .toList();
            return new Solved(build.program, new Assignment(main, joined(required, helpers), spare, names));
        }
    }

    /** Compiles a student's files. It fails too if the program would be all the teacher's work. */
    public Compiled compile(List<SubmittedFile> files) throws IOException, CompileFailure {
        try (Javac javac = new Javac()) {
            try {
                return compileAll(files, javac);
            } catch (CompileFailure failure) {
                return compileWithoutNamesakes(files, failure, javac);
            }
        }
    }

    /** This is the second try, since the task may have been to write a Location or a List of one's own. */
    private Compiled compileWithoutNamesakes(List<SubmittedFile> files, CompileFailure first, Javac javac)
            throws IOException, CompileFailure {
        List<SubmittedFile> namesakes = LibraryNamesakes.among(files, main.source(), set, javac);
        if (namesakes.isEmpty() || namesakes.size() == files.size()) {
            throw first;
        }
        Compiled compiled;
        try {
            compiled = compileAll(
                    files.stream().filter(file -> !namesakes.contains(file)).toList(), javac);
        } catch (CompileFailure second) {
            throw isInRunner(String.valueOf(first.getMessage())) ? second : first;
        }
        Stream<String> leftOut =
                namesakes.stream().map(file -> file.label() + " is left out, since it hides a library's class");
        return new Compiled(
                compiled.program,
                Stream.concat(compiled.remarks.stream(), leftOut).toList());
    }

    private Compiled compileAll(List<SubmittedFile> files, Javac javac) throws IOException, CompileFailure {
        StudentSources student = new StudentSources(files, main.source(), javac);
        Build build = build(student, javac);
        List<String> remarks = student.remarksOn(build.own);
        if (!build.fallbacksUsed.isEmpty()) {
            if (build.own.stream().allMatch(this::isCopy)) {
                throw new CompileFailure("it has no " + Texts.listed(namesIn(build.fallbacksUsed), "or")
                        + ", and only repeats the teacher's " + Texts.listed(namesIn(build.own), "and"));
            }
            remarks.add("run with the teacher's " + Texts.listed(namesIn(build.fallbacksUsed), "and"));
        }
        return new Compiled(build.program, remarks);
    }

    /**
     * Returns the runner's own error, if it is to blame for a whole class's failing to compile: it calls a method that
     * the library lacks, or most of several submissions fail alike on one of its lines, though not for want of a class.
     *
     * @param errors the first of each submission
     */
    public Optional<String> errorOfRunner(List<String> errors) throws IOException {
        try (Javac javac = new Javac()) {
            return javac.findUnknownMethod(main.source().file())
                    .or(() -> errors.stream()
                            .filter(error -> isInRunner(error) && !lacksClass(error))
                            .filter(error -> Collections.frequency(errors, error) > Math.max(1, errors.size() / 2))
                            .findFirst());
        }
    }

    private boolean isInRunner(String error) {
        return error.startsWith(main.source().file().path().getFileName() + ":");
    }

    private boolean lacksClass(String error) {
        return isInRunner(error) && error.contains("cannot find symbol: class");
    }

    private Build build(StudentSources student, Javac javac) throws IOException, CompileFailure {
        Set<String> taken = new HashSet<>();
        required.forEach(source -> taken.addAll(source.classes()));
        List<SourceOutline> own = claim(student.sources(), taken, javac);
        List<SourceOutline> spare = claim(fallbacks, taken, javac);
        checkUnparsable(student, javac);
        List<SourceOutline> offered = joined(own, spare);
        Map<String, byte[]> classes = compile(own, offered, javac);
        List<SourceOutline> used = usedOf(own, classes);
        if (used.isEmpty()) {
            throw new CompileFailure("the runner uses none of its classes" + inventoryOf(own));
        }
        ResourcePath resources =
                new ResourcePath(joined(required, offered), main.source().file().folder());
        return new Build(
                new Program(new CompiledProgram(main.name(), classes, resources)), used, usedOf(spare, classes));
    }

    private Map<String, byte[]> compile(List<SourceOutline> own, List<SourceOutline> offered, Javac javac)
            throws CompileFailure {
        Map<String, byte[]> classes;
        try {
            classes = javac.compileMinimal(required, offered);
        } catch (CompileFailure failure) {
            String error = String.valueOf(failure.getMessage());
            throw lacksClass(error) ? new CompileFailure(error + inventoryOf(own)) : failure;
        }
        boolean reflects = joined(required, usedOf(offered, classes)).stream()
                .anyMatch(source -> source.mentions("forName") || source.mentions("loadClass"));
        return reflects ? javac.compile(required, offered) : classes;
    }

    /** A file can be too broken to declare its class. Its own error then says more than that the class is missing. */
    private void checkUnparsable(StudentSources student, Javac javac) throws IOException, CompileFailure {
        List<String> declared = namesIn(student.sources());
        for (SourceOutline source : student.sources()) {
            String stem = FileNames.stemOf(source.file().path());
            if (student.sources().size() == 1
                    || (!declared.contains(stem) && main.source().mentions(stem))) {
                javac.checkSyntax(source.file());
            }
        }
    }

    /** Returns the sources, each without the classes that an earlier one has taken. */
    private static List<SourceOutline> claim(List<SourceOutline> sources, Set<String> taken, Javac javac)
            throws IOException {
        List<SourceOutline> kept = new ArrayList<>();
        for (SourceOutline source : sources) {
            List<String> lost =
                    source.classes().stream().filter(taken::contains).toList();
            if (taken.addAll(source.classes())) {
                SourceOutline rest = lost.isEmpty()
                        ? source
                        : javac.outline(List.of(javac.edit(source.file()).without(lost)))
                                .get(0);
                kept.add(rest.namedAfterPublicClass());
            }
        }
        return kept;
    }

    private boolean isCopy(SourceOutline source) {
        return fallbacks.stream().anyMatch(source::hasSameText);
    }

    private static List<SourceOutline> usedOf(List<SourceOutline> sources, Map<String, byte[]> classes) {
        return sources.stream()
                .filter(source -> source.classes().stream().anyMatch(classes::containsKey))
                .toList();
    }

    private static String inventoryOf(List<SourceOutline> own) {
        return own.isEmpty() ? "" : "; it has " + Texts.listed(namesIn(own), "and");
    }

    private static List<String> namesIn(List<SourceOutline> sources) {
        return sources.stream().flatMap(source -> source.simpleNames().stream()).toList();
    }

    private static List<SourceOutline> joined(List<SourceOutline> first, List<SourceOutline> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
