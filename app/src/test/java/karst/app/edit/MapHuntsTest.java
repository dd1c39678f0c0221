package karst.app.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import karst.app.play.GameChoice;
import karst.app.testing.Project;
import karst.formats.MapFile;
import karst.maze.ChunkedMaze;
import karst.text.Refusal;
import karst.wumpus.desktop.storage.SaveDirectory;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class MapHuntsTest {
    @Test
    void dealsTheGameThatPlayDealsInTheFile() throws IOException {
        Path file = Project.ROOT.resolve("examples/cavern.txt");
        GameChoice choice = CommandLine.populateCommand(new GameChoice(), "--map", file.toString(), "--seed", "7");

        assertThat(MapHunts.deal(MapFile.read(file).maze(), 7, note -> {}).id())
                .isEqualTo(choice.match(SaveDirectory.ofUser(), note -> {}).id());
    }

    @Test
    void refusesMapsThatAreSolidTinyOrGiant() {
        assertRefused(new ChunkedMaze(9, 9, false), "this map makes no cave: no two open cells");
        assertRefused(new ChunkedMaze(3, 1), "this map makes no fair cave");
        assertRefused(new ChunkedMaze(60_000_000, 60_000_000), "this map makes no cave: it is 60000000x60000000");
    }

    private static void assertRefused(ChunkedMaze map, String start) {
        assertThatThrownBy(() -> MapHunts.deal(map, 1, note -> {}))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith(start);
    }
}
