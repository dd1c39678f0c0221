package karst.wumpus.desktop.lines;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import karst.wumpus.Direction;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.testing.Hunt;
import karst.wumpus.ui.testing.Matches;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextGameTest {
    private static final String FIRST = "{\"protocol\":1,\"rules\":\"standard\",\"status\":\"playing\",\"width\":5,"
            + "\"height\":3,\"room\":[1,3],\"doors\":[\"north\",\"west\"],\"senses\":[],\"arrows\":1,\"score\":0}";

    private Match match = Matches.drawn(Matches.CAVE);

    @Test
    void jsonHasTheAgreedFieldsAndTellsTheLairAndTheIdOnlyAtTheEnd() throws Exception {
        List<String> lines = json("move north\nmove west\nmove west\nshoot west\nmove east\n");

        assertThat(lines)
                .hasSize(5)
                .startsWith(FIRST)
                .endsWith("{\"protocol\":1,\"rules\":\"standard\",\"status\":\"won\",\"width\":5,\"height\":3,"
                        + "\"room\":[0,1],\"doors\":[\"east\",\"south\",\"west\"],\"senses\":[\"smell\"],"
                        + "\"arrows\":0,\"score\":996,\"wumpus\":[0,0],\"id\":\"EXAMPLE\"}");
        assertThat(lines.subList(0, 4)).noneMatch(line -> line.contains("wumpus") || line.contains("EXAMPLE"));
    }

    @Test
    void classicHasNumbersInPlaceOfTheGrid() throws Exception {
        match = Matches.classic();

        assertThat(json("MOVE 5\nm 6\nshoot 5, 1 2,10 11\n"))
                .containsSubsequence(
                        "{\"protocol\":1,\"rules\":\"classic\",\"status\":\"playing\",\"roomNumber\":5,"
                                + "\"exits\":[1,4,6],\"senses\":[\"draught\"],\"arrows\":5,\"score\":-1}",
                        "{\"protocol\":1,\"rules\":\"classic\",\"status\":\"won\",\"roomNumber\":6,\"exits\":[5,7,15],"
                                + "\"senses\":[\"bats\"],\"arrows\":4,\"score\":997,\"wumpus\":11,\"id\":\"EXAMPLE\"}");
    }

    @Test
    void textbookAddsTheFacingAndRepeatsABumpAfterARefusal() throws Exception {
        match = Matches.textbook();

        List<String> lines = json("right\nforward\nmove north\nclimb\n");

        assertThat(lines.get(2))
                .isEqualTo("{\"protocol\":1,\"rules\":\"textbook\",\"status\":\"playing\",\"width\":4,\"height\":4,"
                        + "\"room\":[3,0],\"doors\":[\"north\",\"east\"],\"facing\":\"south\",\"senses\":[\"bump\"],"
                        + "\"arrows\":1,\"score\":-2}");
        assertThat(lines.get(3)).startsWith(lines.get(2).replace("}", ",\"error\":"));
        assertThat(lines.get(4)).contains("\"status\":\"left\"", "\"score\":-3");
    }

    @Test
    void descentGoesOnInOneLineAtTheNextLevel() throws Exception {
        match = Matches.dealt("descent", 1);
        List<Direction> ways = Hunt.HIT.ways(match.state());
        String moves = ways.stream().map(way -> "move " + way + "\n").collect(Collectors.joining());

        List<String> lines = json(moves.replaceFirst("move (\\w+)\n$", "shoot $1\n"));

        assertThat(lines).hasSize(ways.size() + 2);
        assertThat(lines.get(ways.size()))
                .contains(
                        "\"status\":\"playing\",\"level\":2,\"width\":5", "\"score\":" + Hunt.HIT.score(match.state()))
                .doesNotContain("wumpus");
    }

    @Test
    void hintsMarksAndUndoAreFieldsToo() throws Exception {
        List<String> lines = json("hint\nmark east\ngo 0,3\nundo\nredo\n");

        assertThat(lines.get(1))
                .contains("\"hint\":{\"command\":\"move north\",\"sure\":true,\"reason\":\"Move north. ")
                .endsWith("\"target\":[0,3],\"proof\":[[1,3]]}}");
        assertThat(lines.get(2))
                .isEqualTo(FIRST.replace("}", ",\"marks\":[[1,4]]}"))
                .isEqualTo(lines.get(4));
        assertThat(lines.get(3)).contains("\"room\":[0,3]").isEqualTo(lines.get(5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "quit", " QUIT \r\nmove north"})
    void endOfInputIsQuit(String input) throws Exception {
        assertThat(json(input))
                .containsExactly(FIRST, FIRST.replace("playing", "quit").replace("}", ",\"id\":\"EXAMPLE\"}"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "dance",
                "move",
                "move up",
                "move east",
                "shoot south",
                "move north now",
                "\"\u0000",
                "move 5",
                "shoot",
                "forward",
                "undo",
                "redo",
                "go 9,9",
                "go 2,2",
                "mark",
                "mark 99999999999,1",
                "resume",
                "help"
            })
    void refusedCommandRepeatsTheLineWithAnErrorAndCostsNothing(String command) throws Exception {
        List<String> lines = json(command + "\nmove north\n");

        assertThat(lines.get(1)).startsWith(FIRST.replace("}", ",\"error\":\""));
        assertThat(lines.get(2)).contains("\"room\":[0,3]").endsWith("\"score\":-1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFFMove NORTH\r\nMOVE west\r\n", "  move \t n\rmove w"})
    void commandsReadTheSameHoweverTheyWereSaved(String input) throws Exception {
        assertThat(json(input)).isEqualTo(json("move north\nmove west\n"));
    }

    @Test
    void lineMayHave4096Characters() throws Exception {
        String longest = "move north" + " ".repeat(4_086);

        List<String> lines = json(longest + " \n" + longest + "\n");

        assertThat(lines.get(1)).contains("at most 4096 characters");
        assertThat(lines.get(2)).contains("\"room\":[0,3]");
    }

    @Test
    void linesAreSentencesAndEchoNoEscape() throws Exception {
        assertThat(play(TextGame::inLines, "move \u001b[0m\nmove north\nmove east\n"))
                .endsWith(
                        "'\\u001b[0m' is not north, east, south or west.",
                        "You are in room 1,3. Doors lead north and west. The air is clean.",
                        "You are in room 0,3. Doors lead east, south and west. The air is clean.",
                        "You are in room 0,4. Doors lead south and west. You feel a draught.",
                        "You leave the cave.");
    }

    @Test
    void afterADeathOnlyUndoPlaysOn() throws Exception {
        String told = String.join("\n", play(TextGame::inLines, "shoot west\nmove north\nundo\nmove north\n"));

        assertThat(told)
                .containsSubsequence("eats you", "What you missed", "Type undo", "You are in room 1,3")
                .containsOnlyOnce("You are in room 0,3")
                .endsWith("You leave the cave.");
    }

    private List<String> json(String input) throws Exception {
        return play(TextGame::inJson, input);
    }

    private List<String> play(Function<PrintWriter, TextGame> ui, String input) throws Exception {
        StringWriter out = new StringWriter();
        ui.apply(new PrintWriter(out)).play(new GameController(match), new StringReader(input), Optional.empty());
        return out.toString().lines().toList();
    }
}
