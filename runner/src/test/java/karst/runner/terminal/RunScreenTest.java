package karst.runner.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import info.gridworld.actor.Actor;
import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Bug;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import info.gridworld.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.console.screen.TerminalCapabilities;
import karst.console.screen.TerminalCapabilities.Palette;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class RunScreenTest {
    private static final String ARROWS = "↑↗→↘↓↙←↖";

    private final BoardViewport viewport = new BoardViewport();

    private static final class Beetle extends Bug {}

    @Test
    void drawsAWorldWithItsMessageLegendAndOutput() {
        ActorWorld world = new ActorWorld(new BoundedGrid<>(2, 4));
        world.add(new Location(0, 1), new Bug());
        world.add(new Location(1, 0), new Rock());
        world.add(new Location(1, 3), new Beetle());
        world.getGrid().get(new Location(1, 3)).setDirection(Location.SOUTHWEST);
        world.setMessage("Ring \u0007");

        List<String> lines = draw(world, viewport, new TerminalCapabilities(36, 12, Palette.NONE, true));

        assertThat(lines.stream().map(String::stripTrailing))
                .containsExactly(
                        " Title                       Step 0",
                        " Ring \\u0007",
                        "    0  1  2  3",
                        " 0  ·  B↑ ·  ·",
                        " 1  ●  ·  ·  b↙",
                        "",
                        " b Beetle 1  B Bug 1  ● Rock 1",
                        "── Output ──────────────────────────",
                        " printed",
                        "",
                        "",
                        " q quit");
    }

    @Test
    void occupantThatIsNoActorIsItsTextOrElseALetter() {
        World<Object> world = new World<>(new BoundedGrid<>(1, 3));
        world.add(new Location(0, 0), 128);
        world.add(new Location(0, 2), new Object());

        assertThat(draw(world, viewport, new TerminalCapabilities(36, 12, Palette.NONE, true)))
                .map(String::stripTrailing)
                .contains(" 0  128 ·   O", " O Object 1");
    }

    /** The bug's cell is read back from the rulers, as a user would read it. */
    @Test
    void loneBugIsFoundAndDrawnInItsCellOnAnyGridAndTerminal() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            int side = 1 + random.nextInt(seed % 2 == 0 ? 30 : 1_000_000);
            boolean isBounded = seed % 3 > 0;
            Grid<Actor> grid = isBounded ? new BoundedGrid<>(side, side) : new UnboundedGrid<>();
            int least = isBounded ? 0 : -side;
            Location cell = new Location(random.nextInt(least, side), random.nextInt(least, side));
            Bug bug = new Bug();
            int eighths = random.nextInt(8);
            bug.setDirection(45 * eighths);
            bug.putSelfInGrid(grid, cell);
            TerminalCapabilities terminal = new TerminalCapabilities(
                    random.nextInt(60, 200), random.nextInt(8, 60), Palette.values()[random.nextInt(3)], true);

            List<String> lines = draw(new ActorWorld(grid), new BoardViewport(), terminal);

            String symbol = "B" + ARROWS.charAt(eighths);
            String row = lines.stream()
                    .filter(line -> line.contains(symbol))
                    .findFirst()
                    .orElseThrow();
            assertThat(row.strip()).as("seed %d", seed).startsWith(cell.getRow() + " ");
            Matcher label = Pattern.compile("-?\\d+").matcher(lines.get(1));
            assertThat(label.find()).as("seed %d", seed).isTrue();
            int from = Math.min(label.start(), row.indexOf(symbol));
            int to = Math.max(label.start(), row.indexOf(symbol));
            long cellsBetween = row.substring(from, to)
                    .chars()
                    .filter(c -> c == '·' || c == 'B')
                    .count();
            assertThat(Long.parseLong(label.group()) + (from == label.start() ? cellsBetween : -cellsBetween))
                    .as("seed %d", seed)
                    .isEqualTo(cell.getCol());
        }
    }

    @Test
    void screenIsFilledExactlyAtEverySizeEvenAtTheEndsOfAnUnboundedGrid() {
        ActorWorld world = new ActorWorld(new UnboundedGrid<>());
        world.add(new Location(Integer.MIN_VALUE, Integer.MIN_VALUE), new Bug());
        world.add(new Location(Integer.MAX_VALUE, Integer.MAX_VALUE), new Rock());
        world.setMessage("長い ".repeat(200));
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            TerminalCapabilities terminal = new TerminalCapabilities(
                    random.nextInt(1, 90),
                    random.nextInt(1, 30),
                    Palette.values()[random.nextInt(3)],
                    random.nextBoolean());
            switch (random.nextInt(3)) {
                case 0 -> viewport.toggleOverview();
                case 1 -> viewport.selectNext(world.getGrid().getOccupiedLocations());
                default -> viewport.page(world.getGrid(), random.nextInt(-1, 2), random.nextInt(-1, 2));
            }

            assertThat(draw(world, viewport, terminal))
                    .as("round %d", round)
                    .hasSize(terminal.rows())
                    .allMatch(line -> new AttributedString(line).columnLength() <= terminal.columns());
        }
    }

    private static List<String> draw(World<?> world, BoardViewport viewport, TerminalCapabilities terminal) {
        BoardReader reader = new BoardReader(world, viewport);
        RunScreen screen = new RunScreen(viewOf(BoardSnapshot.EMPTY), terminal);
        // The first snapshot brings the message and the legend, which change the room for the second.
        for (int round = 0; round < 2; round++) {
            screen = new RunScreen(viewOf(reader.read(screen.boardRoom())), terminal);
        }
        return screen.lines().stream().map(AttributedString::toString).toList();
    }

    private static RunView viewOf(BoardSnapshot board) {
        return new RunView(
                "Title",
                "Step 0",
                board,
                Optional.empty(),
                List.of("printed"),
                Optional.empty(),
                List.of(new RunView.KeyHint("q", "quit")));
    }
}
