package karst.formats.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.StringJoiner;
import karst.formats.MapFile;
import karst.formats.Mazes;
import karst.formats.Saved;
import karst.maze.ChunkedMaze;
import karst.maze.Maze;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A random maze, printed as some program would and saved as some editor would, reads back as itself. */
class TextStylesTest {
    private static final String[] HEADINGS = {"", "%d %d\n", "A maze of %d by %d\n\n", "%d\n%d\n"};

    @ParameterizedTest
    @CsvSource(quoteCharacter = '`', delimiter = '!', textBlock = """
            `#` ! `.` ! ``
            `#` ! ` ` ! ``
            `#` ! `.` ! ` `
            `#` ! ` ` ! ` `
            `#` ! `_` ! ` `
            `#` ! `.` ! `,`
            `#` ! `.` ! `\t`
            `X` ! `O` ! ` `
            `X` ! ``  ! `;`
            `*` ! ` ` ! ``
            `█` ! ` ` ! ``
            `1` ! `0` ! ``
            `1` ! `0` ! ` `
            `1` ! `0` ! `, `
            `1` ! `0` ! `\t`
            `1,0` ! `0,0` ! `;`
            `"1"` ! `"0"` ! `,`
            `F` ! `T` ! ` `
            """)
    void mazeSurvives(String wall, String floor, String gap, @TempDir Path folder) throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            Maze maze = walledMaze(round == 0 ? 3_000 : 7 + random.nextInt(20), 7 + random.nextInt(40), random);
            Saved saved = Saved.values()[random.nextInt(Saved.values().length)];
            String text = HEADINGS[random.nextInt(HEADINGS.length)].formatted(maze.getHeight(), maze.getWidth())
                    + print(maze, wall, floor, gap);
            if (saved == Saved.WINDOWS_1252 && wall.charAt(0) > Byte.MAX_VALUE) {
                continue;
            }
            Path file = Files.write(folder.resolve("f"), saved.encode(random.nextBoolean() ? text : trimmed(text)));

            assertThat(Mazes.drawn(MapFile.read(file).maze()))
                    .as("%s%n%s", saved, text)
                    .isEqualTo(Mazes.drawn(maze));
        }
    }

    /** It has a door in the east wall, where an editor that trims lines takes the floor away. */
    private static Maze walledMaze(int width, int height, Random random) {
        return ChunkedMaze.of(width, height, (row, col) -> {
            boolean isInside = row > 0 && row < height - 1 && col > 0 && col < width - 1;
            return isInside ? random.nextInt(5) < 3 : row == 2 && col > 0;
        });
    }

    private static String print(Maze maze, String wall, String floor, String gap) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < maze.getHeight(); row++) {
            StringJoiner line = new StringJoiner(gap, "", "\n");
            for (int col = 0; col < maze.getWidth(); col++) {
                line.add(maze.isOpen(row, col) ? floor : wall);
            }
            text.append(line);
        }
        return text.toString();
    }

    private static String trimmed(String text) {
        return text.replaceAll(" +\n", "\n");
    }
}
