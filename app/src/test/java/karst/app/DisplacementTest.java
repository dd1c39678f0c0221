package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisplacementTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            new BoundedGrid<>(9, 9) | remove(bug)              | removed the Bug at (5, 5) with the grid's remove
            new UnboundedGrid<>()   | put(bug, new Rock())     | displaced the Bug at (5, 5) with the grid's put
            new BoundedGrid<>(9, 9) | put(ahead, new Flower()) | placed the Flower at (4, 5) with the grid's put
            new karst.actors.MazeGrid<>(new karst.maze.ChunkedMaze(9, 9)) | put(aside, getGrid().remove(bug)) \
            | placed the Bug at (5, 7) with the grid's put
            """)
    void errorNamesTheActorThatWroteToTheGridAndItsLine(String grid, String call, String deed, @TempDir Path folder)
            throws IOException {
        Path main = Files.writeString(folder.resolve("Thief.java"), """
                import info.gridworld.actor.*;
                import info.gridworld.grid.*;
                public class Thief extends Actor {
                    static Location bug = new Location(5, 5), ahead = new Location(4, 5), aside = new Location(5, 7);
                    public void act() {
                        getGrid().%s;
                    }
                    public static void main(String[] args) {
                        ActorWorld world = new ActorWorld(%s);
                        world.add(new Location(0, 0), new Thief());
                        world.add(bug, new Bug());
                        world.show();
                    }
                }
                """.formatted(call, grid));

        Outcome outcome = karst("run", main, "--steps", 1, "--seed", 1);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).startsWith("karst: step 1: Thief at 0,0 " + deed + " in Thief.java:6, ");
    }
}
