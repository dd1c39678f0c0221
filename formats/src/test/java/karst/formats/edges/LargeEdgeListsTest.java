package karst.formats.edges;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import karst.formats.EdgeList;
import karst.formats.FormatException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edge lists of each form that are too large, read by another Java whose heap is 48 MB. */
class LargeEdgeListsTest {
    @TempDir
    Path folder;

    /** Prints a line for each file: its number of edges, or why it is refused. */
    public static void main(String[] files) throws IOException {
        for (String file : files) {
            try {
                System.out.println(EdgeList.read(Path.of(file)).edges().size());
            } catch (FormatException refused) {
                System.out.println(refused.getMessage());
            }
        }
    }

    @Test
    void whatWouldNotFitIsRefusedBeforeTheHeapIsFull() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process reader = new ProcessBuilder(
                        java,
                        "-Xmx48m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LargeEdgeListsTest.class.getName(),
                        file("spaces", 400_000, n -> "a" + n + " b" + n),
                        file("networkx", 400_000, n -> "a" + n + " b" + n + " {'weight': " + n + ".5}"),
                        file("dense", 1_200, n -> "1,".repeat(n) + "0" + ",2".repeat(1_199 - n)),
                        file("keys", 2_000, n -> "a b {'k" + n + "': 1}"),
                        file("wide", 1, n -> "1,".repeat(1_000_000)),
                        file("unclosed", 400_000, n -> n == 0 ? "a,\"b" : "a long name,another long name,15"),
                        file(
                                "sparse",
                                1_200,
                                n -> "0,".repeat((n + 1) % 1_200) + "5" + ",0".repeat(1_199 - (n + 1) % 1_200)))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        List<String> answers = new String(reader.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();

        assertThat(answers)
                .satisfiesExactly(
                        spaces -> assertThat(spaces).contains("too much for Java's heap"),
                        networkx -> assertThat(networkx).contains("too much for Java's heap"),
                        dense -> assertThat(dense).contains("too much for Java's heap"),
                        keys -> assertThat(keys).contains("limit of 1000 columns"),
                        wide -> assertThat(wide).contains("limit of 100000 fields"),
                        unclosed -> assertThat(unclosed).contains(":1: a quoted field is not closed"),
                        sparse -> assertThat(sparse).isEqualTo("1200"));
    }

    private String file(String name, int lines, IntFunction<String> line) throws IOException {
        Path file = folder.resolve(name);
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int number = 0; number < lines; number++) {
                out.write(line.apply(number) + "\n");
            }
        }
        return file.toString();
    }
}
