package karst.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import karst.formats.Scenario.Query;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.Maze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ScenarioTest {
    private final Maze map = new ChunkedMaze(9, 5);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void readsXAsTheColumnAndZeroAsNoRoute(Saved saved) throws IOException {
        Path file = saved.write(
                folder, "version 1.0/0\tmy maps\\a b.map\t9\t5\t8\t1\t2\t4\t7.24/1 a 9 5 0 0 3 3 0/1 a 9 5 3 3 3 3 0");

        assertThat(Scenario.read(file, map).queries())
                .extracting(Query::start, Query::goal, Query::length)
                .containsExactly(
                        tuple(new Cell(1, 8), new Cell(4, 2), 7.24),
                        tuple(new Cell(0, 0), new Cell(3, 3), Double.POSITIVE_INFINITY),
                        tuple(new Cell(3, 3), new Cell(3, 3), 0.0));
    }

    @Test
    void agreementAllowsForRoundingAndNoMore() {
        Query query = new Query(1, new Cell(0, 0), new Cell(0, 100), 100);
        Query noRoute = new Query(1, new Cell(0, 0), new Cell(0, 100), Double.POSITIVE_INFINITY);

        assertThat(query.agreesWith(100.006)).isTrue();
        assertThat(query.agreesWith(100.0062)).isFalse();
        assertThat(query.agreesWith(Double.POSITIVE_INFINITY)).isFalse();
        assertThat(noRoute.agreesWith(Double.POSITIVE_INFINITY)).isTrue();
        assertThat(noRoute.agreesWith(100)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            version 1/0 a 512 512 1 1 2 2 1.41  | :2: the query is for a map of 512x512, but this map is 9x5
            version 1/0 a 9 5 1 1 2             | :2: the query has 7 fields
            version 1/0 a 9 5 1 5 2 2 3         | :2: start y 5 is outside 0 to 4
            version 1/0 a 9 5 1 1 two 2 3       | :2: goal x 'two' is not a whole number
            version 1/0 a 9 5 1 1 2 2 NaN       | :2: length 'NaN' is not a number
            version 1                           | : the file has no queries
            type octile                         | :1: this is a map, not a scenario file
            """)
    void damageIsNamedWithItsLine(String text, String message) throws IOException {
        Path file = Saved.CLEAN.write(folder, text);

        assertThatThrownBy(() -> Scenario.read(file, map))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith(file + message);
    }
}
