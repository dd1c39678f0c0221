package karst.runner.compile;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Collects javac's errors: the first as one line, such as {@code BoxBug.java:7: cannot find symbol: method mvoe()}, and
 * each in full, with its source line. Javac itself stops at 100. A file is named without its folder.
 */
final class ErrorCollector implements DiagnosticListener<JavaFileObject> {
    private static final int LONGEST_MESSAGE = 2_000;

    /** How much of a source line is quoted on either side of an error. */
    private static final int QUOTE_REACH = 200;

    private final List<String> errors = new ArrayList<>();
    private @Nullable String first;

    @Override
    public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (diagnostic.getKind() != Diagnostic.Kind.ERROR) {
            return;
        }
        String place = diagnostic.getSource() == null
                ? ""
                : Path.of(diagnostic.getSource().getName()).getFileName() + ":" + diagnostic.getLineNumber() + ": ";
        String message = diagnostic.getMessage(Locale.ROOT);
        if (first == null) {
            first = place + inOneLine(message);
        }
        List<String> lines = new ArrayList<>(
                (place + Texts.shortened(message, LONGEST_MESSAGE)).lines().toList());
        if (diagnostic.getSource() instanceof SourceFile file && diagnostic.getPosition() != Diagnostic.NOPOS) {
            lines.add(1, quote(file.text(), (int) diagnostic.getPosition()));
        }
        errors.add(String.join("\n", lines));
    }

    private static String inOneLine(String message) {
        return message.lines()
                .map(part -> part.strip().replaceAll(" +", " ").replaceFirst(";$", ""))
                .filter(part -> !part.startsWith("location:"))
                .collect(joining("; "))
                .replace("symbol; symbol:", "symbol:");
    }

    /** Returns the line that holds a position, without its indentation, over a line with a caret at that position. */
    private static String quote(String text, int position) {
        int at = Math.min(position, text.length());
        String before = text.substring(Math.max(0, at - QUOTE_REACH), at)
                .replaceFirst("(?s).*[\r\n]", "")
                .stripLeading();
        String after =
                text.substring(at, Math.min(text.length(), at + QUOTE_REACH)).replaceFirst("(?s)[\r\n].*", "");
        return (before + after).replace('\t', ' ').stripTrailing() + "\n" + " ".repeat(before.length()) + "^";
    }

    boolean isFound() {
        return first != null;
    }

    CompileFailure asFailure() {
        return first == null ? new CompileFailure("the compiler gave up") : new CompileFailure(first, errors);
    }
}
