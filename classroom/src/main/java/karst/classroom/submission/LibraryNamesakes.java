package karst.classroom.submission;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import karst.runner.compile.Javac;
import karst.runner.compile.SourceFile;
import karst.runner.compile.SourceOutline;

/**
 * Finds a student's files that would hide a library's class, such as a {@code Location.java} from an earlier task. A
 * class in a file's own package hides one that the file imports with a star, even if nobody meant to use it.
 */
final class LibraryNamesakes {
    private LibraryNamesakes() {}

    /** Returns them, but for any with one of the classes that were set. */
    static List<SubmittedFile> among(
            List<SubmittedFile> files, List<SourceOutline> callers, List<String> set, Javac javac) throws IOException {
        List<SourceFile> texts = new ArrayList<>();
        for (SubmittedFile file : files) {
            texts.add(SourceFile.read(file.path()));
        }
        List<SourceOutline> outlines = javac.outline(texts);
        List<String> packages = Stream.concat(
                        Stream.of("java.lang", "info.gridworld.actor", "info.gridworld.grid", "info.gridworld.world"),
                        Stream.concat(callers.stream(), outlines.stream())
                                .flatMap(source -> source.packagesImported().stream()))
                .distinct()
                .toList();
        List<SubmittedFile> namesakes = new ArrayList<>();
        for (int index = 0; index < files.size(); index++) {
            SourceOutline source = outlines.get(index);
            List<String> names = source.classes().isEmpty()
                    ? List.of(FileNames.stemOf(source.file().path()))
                    : source.simpleNames();
            if (!source.copiesGridWorld()
                    && Collections.disjoint(names, set)
                    && names.stream().anyMatch(name -> isInLibrary(name, packages))) {
                namesakes.add(files.get(index));
            }
        }
        return namesakes;
    }

    private static boolean isInLibrary(String name, List<String> packages) {
        return packages.stream()
                .anyMatch(
                        each -> ClassLoader.getSystemResource(each.replace('.', '/') + "/" + name + ".class") != null);
    }
}
