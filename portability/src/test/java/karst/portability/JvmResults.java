package karst.portability;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;

/** The results of the {@link Cases} on this JVM, which every other platform must match. */
final class JvmResults {
    static final List<String> LINES = run();

    private JvmResults() {}

    /** Fails at the first line that differs, which begins with the name of its case. */
    static void assertSameOn(String platform, List<String> lines) {
        for (int index = 0; index < Math.max(LINES.size(), lines.size()); index++) {
            assertThat(lineAt(lines, index))
                    .as("the first result that differs between the JVM and %s", platform)
                    .isEqualTo(lineAt(LINES, index));
        }
    }

    private static String lineAt(List<String> lines, int index) {
        return index < lines.size() ? lines.get(index) : "(the end)";
    }

    private static List<String> run() {
        List<String> lines = new ArrayList<>();
        Cases.run(lines::add);
        return List.copyOf(lines);
    }
}
