package karst.wumpus.desktop.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stored files that are large for the heap, read by another Java whose heap is 64 MB. */
class LargeSavesTest {
    @TempDir
    Path state;

    /** Prints each complaint, the moves of the game that is offered, and why the statistics are refused. */
    public static void main(String[] folder) {
        SaveDirectory directory = new SaveDirectory(Path.of(folder[0]));
        System.out.println(directory
                .latest(System.out::println)
                .orElseThrow()
                .journal()
                .played()
                .size());
        try {
            directory.profile().read();
        } catch (Refusal refusal) {
            System.out.println(refusal.getMessage());
        }
    }

    @Test
    void longGameOpensAndAFileTooLargeForTheHeapIsNamedAndPassedOver() throws IOException {
        Path folder = Files.createDirectory(state.resolve("unfinished"));
        Path game = Files.writeString(
                folder.resolve("long.json"), """
                {"format": "karst-wumpus-save", "version": 1, "id": "long", "rules": "standard", "chance": "0",
                 "levels": [{"doors": ["2aaaa8"], "start": [0, 0], "wumpus": [0, 5], "arrows": 1}],
                 "moves": [%s "move east"]}
                """.formatted("\"move east\", \"move west\", ".repeat(400_000)));
        assertThat(game.toFile().setLastModified(1_000)).isTrue();
        String huge = "[" + "{},".repeat(3_000_000) + "{}]";
        Path save = Files.writeString(folder.resolve("huge.json"), huge);
        Path statistics = Files.writeString(state.resolve("statistics.json"), huge);

        assertThat(readInSmallHeap(folder))
                .satisfiesExactly(
                        complaint -> assertThat(complaint).startsWith(save + " is too large for Java's heap"),
                        moves -> assertThat(moves).isEqualTo("800001"),
                        refusal -> assertThat(refusal).startsWith(statistics + " is too large for Java's heap"));
    }

    private static List<String> readInSmallHeap(Path folder) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        Process reader = new ProcessBuilder(
                        java, "-Xmx64m", "-cp", classes, LargeSavesTest.class.getName(), folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        return new String(reader.getInputStream().readAllBytes(), UTF_8).lines().toList();
    }
}
