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
 * A teacher's runner or tests, to be compiled with one student's files after another. It can be used on many threads.
 *
 * <p>A file beside them may be a helper that everyone needs, or the very class that was set, and only a solution
 * can tell which. Without one, such a file is a fallback for whoever lacks it, and its use is remarked on.
 */
@SuppressWarnings("serial") // Its lists are all of serializable kinds.
public final class Assignment implements Serializable {
    private static final long serialVersionUID = 1L;

    private static final String INVENTORY = "; it has ";
    private static final String UNUSED = " uses none of its classes";

    private final TeacherCode code;

    /** The teacher's files that serve only where a student has none. */
    private final List<SourceOutline> fallbacks;

    /** The simple names of the classes that were set, as far as a solution has shown them. */
    private final List<String> set;

    /**
     * A student's files with the teacher's.
     *
     * @param program what they make
     * @param remarks phrases on what was decided for the student, such as which of two copies counts
     * @param usesFallback whether the teacher's class stands in for one that the student lacks
     */
    public record Compiled(Program program, List<String> remarks, boolean usesFallback) {}

    /**
     * A solution, and what it shows about the assignment.
     *
     * @param program the solution with the teacher's files
     * @param assignment has no fallback for the classes that were set
     */
    public record Solved(Program program, Assignment assignment) {}

    /** A program, with the files that it uses: the student's own, and the fallbacks. */
    private record Build(Program program, List<SourceOutline> own, List<SourceOutline> fallbacksUsed) {}

    private Assignment(TeacherCode code, List<SourceOutline> fallbacks, List<String> set) {
        this.code = code;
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
            TeacherCode runner =
                    new TeacherCode("the runner", chosen.name(), List.of(chosen.source()), List.of(), false, List.of());
            return new Assignment(runner, sources, List.of());
        }
    }

    /** Returns the assignment of some tests, which may use a runner's files as well as their own. */
    static Assignment ofTests(TeacherCode tests, List<SourceOutline> fallbacks, @Nullable Assignment runner) {
        return runner == null
                ? new Assignment(tests, fallbacks, List.of())
                : new Assignment(tests.withHelpers(runner.code.all()), joined(fallbacks, runner.fallbacks), List.of());
    }

    /** Returns the assignment of just one of its test files. */
    public Assignment only(SourceOutline testFile) {
        return new Assignment(code.only(testFile), fallbacks, set);
    }

    /** Compiles the teacher's solution, and learns from it which classes were set. */
    public Solved solve(List<SubmittedFile> files) throws IOException, CompileFailure {
        try (Javac javac = code.openCompiler()) {
            Build build = build(new StudentSources(files, code.all(), javac), javac);
            // A solution may repeat the helpers. But if it is all repetition, then it lies beside the runner too.
            List<SourceOutline> fresh =
                    build.own.stream().filter(source -> !isCopy(source)).toList();
            List<String> names = namesIn(fresh.isEmpty() ? build.own : fresh);
            List<SourceOutline> helpers = build.fallbacksUsed.stream()
                    .filter(helper -> code.all().stream()
                            .anyMatch(caller -> helper.simpleNames().stream().anyMatch(caller::mentions)))
                    .toList();
            List<SourceOutline> spare = fallbacks.stream()
                    .filter(source -> Collections.disjoint(source.simpleNames(), names))
                    .toList();
            return new Solved(build.program, new Assignment(code.withHelpers(helpers), spare, names));
        }
    }

    /** Compiles a student's files. It fails too if the program would be all the teacher's work. */
    public Compiled compile(List<SubmittedFile> files) throws IOException, CompileFailure {
        try (Javac javac = code.openCompiler()) {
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
        List<SubmittedFile> namesakes = LibraryNamesakes.among(files, code.all(), set, javac);
        if (namesakes.isEmpty() || namesakes.size() == files.size()) {
            throw first;
        }
        Compiled compiled;
        try {
            compiled = compileAll(
                    files.stream().filter(file -> !namesakes.contains(file)).toList(), javac);
        } catch (CompileFailure second) {
            throw code.hasLineOf(String.valueOf(first.getMessage())) ? second : first;
        }
        Stream<String> leftOut =
                namesakes.stream().map(file -> file.label() + " is left out, since it hides a library's class");
        return new Compiled(
                compiled.program,
                Stream.concat(compiled.remarks.stream(), leftOut).toList(),
                compiled.usesFallback);
    }

    private Compiled compileAll(List<SubmittedFile> files, Javac javac) throws IOException, CompileFailure {
        StudentSources student = new StudentSources(files, code.all(), javac);
        Build build = build(student, javac);
        List<String> remarks = student.remarksOn(build.own, code.noun());
        if (!build.fallbacksUsed.isEmpty()) {
            if (build.own.stream().allMatch(this::isCopy)) {
                throw new CompileFailure("it has no " + Texts.listed(namesIn(build.fallbacksUsed), "or")
                        + ", and only repeats the teacher's " + Texts.listed(namesIn(build.own), "and"));
            }
            remarks.add("run with the teacher's " + Texts.listed(namesIn(build.fallbacksUsed), "and"));
        }
        return new Compiled(build.program, remarks, !build.fallbacksUsed.isEmpty());
    }

    /**
     * Returns the runner's own error, if it is to blame for a whole class's failing to compile: it calls a method that
     * the library lacks, or most of several submissions fail alike on one of its lines, though not for want of a class.
     *
     * @param errors the first of each submission
     */
    public Optional<String> errorOfRunner(List<String> errors) throws IOException {
        try (Javac javac = new Javac()) {
            return javac.findUnknownMethod(code.entries().get(0).file())
                    .or(() -> sharedError(errors).filter(error -> code.hasLineOf(error) && !lacksClass(error)));
        }
    }

    /** Returns the first error of most of several submissions, if the teacher's files could have caused it. */
    public Optional<String> sharedError(List<String> errors) {
        List<String> bare =
                errors.stream().map(error -> error.split(INVENTORY, 2)[0]).toList();
        return bare.stream()
                .filter(error -> code.hasLineOf(error) || error.endsWith(UNUSED))
                .filter(error -> Collections.frequency(bare, error) > Math.max(1, bare.size() / 2))
                .findFirst();
    }

    private boolean lacksClass(String error) {
        return code.hasLineOf(error) && error.contains("cannot find symbol: class");
    }

    private Build build(StudentSources student, Javac javac) throws IOException, CompileFailure {
        Set<String> taken = new HashSet<>();
        code.entries().forEach(source -> taken.addAll(source.classes()));
        List<SourceOutline> helpers = claim(code.helpers(), taken, javac);
        List<SourceOutline> own = claim(student.sources(), taken, javac);
        List<SourceOutline> spare = claim(fallbacks, taken, javac);
        checkUnparsable(student, javac);
        List<SourceOutline> offered = joined(helpers, joined(own, spare));
        Map<String, byte[]> classes = compile(own, offered, javac);
        List<SourceOutline> used = usedOf(own, classes);
        if (used.isEmpty()) {
            // A class that is named only in a string is passed over if it is broken, so its own error is yet to be
            // told.
            List<SourceOutline> named = own.stream()
                    .filter(source -> source.simpleNames().stream().anyMatch(code::mentions))
                    .toList();
            if (!named.isEmpty()) {
                javac.compileMinimal(named, offered);
            }
            if (!code.isPart() || !usedOf(offered, classes).isEmpty()) {
                throw new CompileFailure(code.noun() + UNUSED + inventoryOf(own));
            }
        }
        ResourcePath resources = new ResourcePath(
                joined(code.entries(), offered), code.entries().get(0).file().folder());
        return new Build(
                new Program(new CompiledProgram(code.mainClass(), classes, resources)), used, usedOf(spare, classes));
    }

    private Map<String, byte[]> compile(List<SourceOutline> own, List<SourceOutline> offered, Javac javac)
            throws CompileFailure {
        Map<String, byte[]> classes;
        try {
            classes = javac.compileMinimal(code.entries(), offered);
        } catch (CompileFailure failure) {
            String error = String.valueOf(failure.getMessage());
            throw lacksClass(error) ? new CompileFailure(error + inventoryOf(own), failure.errors()) : failure;
        }
        boolean reflects = joined(code.entries(), usedOf(offered, classes)).stream()
                .anyMatch(source -> source.mentions("forName") || source.mentions("loadClass"));
        return reflects ? javac.compile(code.entries(), offered) : classes;
    }

    /** A file can be too broken to declare its class. Its own error then says more than that the class is missing. */
    private void checkUnparsable(StudentSources student, Javac javac) throws IOException, CompileFailure {
        List<String> declared = namesIn(student.sources());
        for (SourceOutline source : student.sources()) {
            String stem = FileNames.stemOf(source.file().path());
            if (student.sources().size() == 1 || (!declared.contains(stem) && code.mentions(stem))) {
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
        return own.isEmpty() ? "" : INVENTORY + Texts.listed(namesIn(own), "and");
    }

    private static List<String> namesIn(List<SourceOutline> sources) {
        return sources.stream().flatMap(source -> source.simpleNames().stream()).toList();
    }

    private static List<SourceOutline> joined(List<SourceOutline> first, List<SourceOutline> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
