package karst.app.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Function;
import karst.generate.Dice;
import karst.wumpus.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextGameTest {
    private static final String FIRST = "{\"protocol\":1,\"rules\":\"standard\",\"status\":\"playing\",\"width\":8,"
            + "\"height\":6,\"room\":[1,3],\"doors\":[\"north\",\"west\"],\"senses\":[],\"arrows\":1,\"score\":0}";

    @Test
    void jsonHasTheAgreedFieldsAndTellsTheLairOnlyAtTheEnd() throws IOException {
        List<String> lines = play(TextGame::inJson, "move north\nmove west\nmove west\nshoot west\nmove east\n");

        assertThat(lines)
                .hasSize(5)
                .startsWith(FIRST)
                .endsWith("{\"protocol\":1,\"rules\":\"standard\",\"status\":\"won\",\"width\":8,\"height\":6,"
                        + "\"room\":[0,1],\"doors\":[\"east\",\"south\",\"west\"],\"senses\":[\"smell\"],"
                        + "\"arrows\":0,\"score\":996,\"wumpus\":[0,0]}");
        assertThat(lines.subList(0, 4)).noneMatch(line -> line.contains("wumpus"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "quit", " QUIT \r\nmove north"})
    void endOfInputIsQuit(String input) throws IOException {
        assertThat(play(TextGame::inJson, input)).containsExactly(FIRST, FIRST.replace("playing", "quit"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "dance", "move", "move up", "move east", "shoot south", "move north now", "\"\u0000"})
    void refusedCommandRepeatsTheLineWithAnErrorAndCostsNothing(String command) throws IOException {
        List<String> lines = play(TextGame::inJson, command + "\nmove north\n");

        assertThat(lines.get(1)).startsWith(FIRST.replace("}", ",\"error\":\""));
        assertThat(lines.get(2)).contains("\"room\":[0,3]").endsWith("\"score\":-1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFFMove NORTH\r\nMOVE west\r\n", "  move \t n\rmove w"})
    void commandsReadTheSameHoweverTheyWereSaved(String input) throws IOException {
        assertThat(play(TextGame::inJson, input)).isEqualTo(play(TextGame::inJson, "move north\nmove west\n"));
    }

    @Test
    void lineMayHave4096Characters() throws IOException {
        String longest = "move north" + " ".repeat(4_086);

        List<String> lines = play(TextGame::inJson, longest + " \n" + longest + "\n");

        assertThat(lines.get(1)).contains("at most 4096 characters");
        assertThat(lines.get(2)).contains("\"room\":[0,3]");
    }

    @Test
    void linesAreSentencesAndEchoNoEscape() throws IOException {
        assertThat(play(TextGame::inLines, "move \u001b[0m\nmove north\nmove west\nshoot west\n"))
                .endsWith(
                        "'\\u001b[0m' is not north, east, south or west.",
                        "You are in row 1, column 3. Doors lead north and west. The air is clean.",
                        "You are in row 0, column 3. Doors lead south and west. The air is clean.",
                        "You are in row 0, column 2. Doors lead east and west. You smell the wumpus."
                                + " It is one or two doors away.",
                        "Your arrow hits bare rock. The wumpus wakes, and eats you."
                                + " Its lair was in row 0, column 0. Score: -1003.");
    }

    private static List<String> play(Function<PrintWriter, TextGame> ui, String input) throws IOException {
        StringWriter out = new StringWriter();
        ui.apply(new PrintWriter(out)).play(Game.deal(8, 6, new Dice(7)), new StringReader(input));
        return out.toString().lines().toList();
    }
}
