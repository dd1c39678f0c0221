package karst.classroom.submission;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.runner.compile.Javac;
import karst.runner.compile.SourceFile;
import karst.runner.compile.SourceOutline;

/**
 * One student's sources, fitted to the teacher's code that calls them: in the package that it expects, and with the
 * likeliest file first.
 */
final class StudentSources {
    /** The words of a path that suggest a spare copy. GridWorld's own download has a BoxBug, among others. */
    static final Pattern SPARE = Pattern.compile(
            "(?i)(?<![a-z])(backups?|bak|old|copy|starter|bin|out|build|target|GridWorldCode)(?![a-z])");

    private static final Pattern ZIP = Pattern.compile("(?i)\\.zip/");
    private static final Pattern FOLDER = Pattern.compile("/");

    private static final Comparator<Candidate> LIKELIEST_FIRST = Comparator.comparingInt(Candidate::age)
            .thenComparing(candidate -> candidate.count(SPARE))
            .thenComparing(candidate -> candidate.count(ZIP))
            .thenComparing(candidate -> !candidate.outline.isNamedAfterItsClass())
            .thenComparing(candidate -> candidate.count(FOLDER))
            .thenComparing(Candidate::label);

    private final List<Candidate> candidates = new ArrayList<>();
    private boolean isMoved;

    private record Candidate(String label, int age, SourceOutline outline) {
        long count(Pattern part) {
            return part.matcher(label).results().count();
        }
    }

    StudentSources(List<SubmittedFile> files, List<SourceOutline> callers, Javac javac) throws IOException {
        List<SourceFile> texts = new ArrayList<>();
        for (SubmittedFile file : files) {
            texts.add(SourceFile.read(file.path()));
        }
        List<SourceOutline> outlines = javac.outline(texts);
        for (int index = 0; index < files.size(); index++) {
            if (!outlines.get(index).copiesGridWorld()) {
                candidates.add(
                        new Candidate(files.get(index).label(), files.get(index).age(), outlines.get(index)));
            }
        }
        candidates.sort(LIKELIEST_FIRST);
        Optional<String> expected = callers.stream()
                .flatMap(caller -> otherPackageExpected(caller).stream())
                .findFirst();
        if (expected.isPresent()) {
            moveTo(expected.get(), javac);
        }
    }

    List<SourceOutline> sources() {
        return candidates.stream().map(Candidate::outline).toList();
    }

    /** Says what was decided on the student's behalf, as far as it touches these sources. */
    List<String> remarksOn(List<SourceOutline> used, String caller) {
        List<String> remarks = new ArrayList<>();
        if (isMoved) {
            remarks.add("moved to the package that " + caller + " expects");
        }
        for (String name :
                used.stream().flatMap(source -> source.classes().stream()).toList()) {
            List<Candidate> rivals = candidates.stream()
                    .filter(candidate -> candidate.outline.classes().contains(name))
                    .toList();
            if (rivals.stream().anyMatch(rival -> !rival.outline.hasSameText(rivals.get(0).outline))) {
                remarks.add(rivals.get(0).label + " was chosen from " + rivals.size() + " files with " + name);
            }
        }
        return remarks;
    }

    /** Returns the package in which a caller looks for a class, if the student has that class only in another. */
    private Optional<String> otherPackageExpected(SourceOutline caller) {
        Set<String> seen = new HashSet<>(caller.simpleNames());
        for (SourceOutline source : sources()) {
            for (String name : source.simpleNames()) {
                if (seen.add(name) && caller.mentions(name)) {
                    String expected = packageExpected(caller, name, source.packageName());
                    if (!hasClass(expected, name) && !isLibrary(expected)) {
                        return Optional.of(expected);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private boolean hasClass(String packageName, String name) {
        return sources().stream()
                .anyMatch(source -> source.packageName().equals(packageName)
                        && source.simpleNames().contains(name));
    }

    private static String packageExpected(SourceOutline caller, String name, String actual) {
        String text = caller.file().text();
        Matcher qualified = Pattern.compile("(?<![\\w.])((?:[a-z]\\w*\\.)*[a-z]\\w*)\\." + Pattern.quote(name) + "\\b")
                .matcher(text);
        if (qualified.find()) {
            return qualified.group(1);
        }
        return (!actual.isEmpty() && text.contains(" " + actual + ".*;")) ? actual : caller.packageName();
    }

    private static boolean isLibrary(String packageName) {
        return packageName.matches("(info\\.gridworld|karst|javax?)\\..*");
    }

    /** Moves every file, since a class in a named package cannot use one that has gone to the default package. */
    private void moveTo(String packageName, Javac javac) throws IOException {
        Set<String> needless = new HashSet<>();
        for (SourceOutline source : sources()) {
            needless.addAll(source.classes());
            if (!isLibrary(source.packageName())) {
                needless.add(source.packageName() + ".*");
            }
        }
        List<SourceFile> moved = new ArrayList<>();
        for (SourceOutline source : sources()) {
            moved.add(javac.edit(source.file()).movedTo(packageName, needless));
        }
        List<SourceOutline> outlines = javac.outline(moved);
        for (int index = 0; index < candidates.size(); index++) {
            Candidate before = candidates.get(index);
            candidates.set(index, new Candidate(before.label, before.age, outlines.get(index)));
        }
        isMoved = true;
    }
}
