package karst.runner.compile;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Keeps javac's first error as one line, such as {@code BoxBug.java:7: cannot find symbol: method mvoe()}. */
final class FirstErrorListener implements DiagnosticListener<JavaFileObject> {
    private @Nullable String line;

    @Override
    public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (line == null && diagnostic.getKind() == Diagnostic.Kind.ERROR) {
            String place = diagnostic.getSource() == null
                    ? ""
                    : Path.of(diagnostic.getSource().getName()).getFileName() + ":" + diagnostic.getLineNumber() + ": ";
            line = place
                    + diagnostic
                            .getMessage(Locale.ROOT)
                            .lines()
                            .map(part -> part.strip().replaceAll(" +", " ").replaceFirst(";$", ""))
                            .filter(part -> !part.startsWith("location:"))
                            .collect(joining("; "))
                            .replace("symbol; symbol:", "symbol:");
        }
    }

    boolean isFound() {
        return line != null;
    }

    CompileFailure asFailure() {
        return new CompileFailure(line == null ? "the compiler gave up" : line);
    }
}
