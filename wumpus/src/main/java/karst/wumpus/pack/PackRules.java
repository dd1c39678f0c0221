package karst.wumpus.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.generate.Dice;
import karst.text.Texts;
import karst.wumpus.Command;
import karst.wumpus.Difficulty;
import karst.wumpus.Percept;
import karst.wumpus.Sense;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.ReusableBfs;
import karst.wumpus.engine.Adviser;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.Settings;
import karst.wumpus.engine.State;
import karst.wumpus.engine.Turn;

/**
 * The pack's rules. The cave is shown whole, and each open room shows how many living wumpuses are one or two doors
 * away. A move enters a closed room that has a door to an open one, or shoots into it; getting there is free.
 */
public final class PackRules implements Rules {
    private static final Map<Option, Integer> DEFAULTS =
            Map.of(Option.DIFFICULTY, Option.DIFFICULTIES.indexOf(Difficulty.NORMAL));

    /** Makes the rules. */
    public PackRules() {}

    @Override
    public String name() {
        return "pack";
    }

    @Override
    public Controls controls() {
        return Controls.ROOMS;
    }

    @Override
    public Map<Option, Integer> defaults() {
        return DEFAULTS;
    }

    @Override
    public List<String> story(Level level) {
        return List.of(
                "This cave hides " + Texts.counted(level.pack().size(), "wumpus", "wumpuses") + ".",
                "A number counts the living wumpuses one or two doors away.",
                "Enter a closed room that is safe, or shoot into one with a wumpus. It needs a door to an open room.",
                "A hit gives you the arrow back. A miss loses, and so does walking in on one.",
                "You never have to guess: every cave can be won by thought.");
    }

    @Override
    public String placement(Level level) {
        return "Any closed room may hold one wumpus, even beside another. A number counts through any room.";
    }

    @Override
    public String usage() {
        return "type enter or shoot and a room, such as enter 2,3";
    }

    @Override
    public List<Level> deal(Settings settings, Dice dice) {
        return List.of(PackGenerator.deal(settings.difficulty(), dice));
    }

    @Override
    public Optional<String> flawIn(Level level) {
        return Optional.of("has over " + Board.MOST_PLACES + " cells")
                .filter(any -> level.cave().places() > Board.MOST_PLACES);
    }

    @Override
    public List<Integer> openAtStart(Level level) {
        return opened(new Board(level.grid()), 0, level.start(), Board.maskOf(level.pack()));
    }

    @Override
    public void play(Command command, Turn turn) {
        if (command.cell().isEmpty()) {
            turn.refuse(command);
            return;
        }
        GridCave cave = turn.level().grid();
        State before = turn.before();
        int room = cave.lattice().roomAt(command.cell().get());
        if (!cave.isRoom(room)) {
            turn.refuse("there is no such room in this cave, which is " + cave.lattice());
        } else if (before.hasVisited(room)) {
            turn.refuse(cave.nameOf(room) + " is open already");
        } else if (cave.exits(room).stream().noneMatch(before::hasVisited)) {
            turn.refuse(cave.nameOf(room) + " has no door to an open room");
        } else {
            turn.charge(1);
            walkUpTo(room, turn);
            if (command.verb() == Command.Verb.ENTER) {
                enter(room, turn);
            } else {
                shoot(room, turn);
            }
        }
    }

    private static void walkUpTo(int room, Turn turn) {
        GridCave cave = turn.level().grid();
        ReusableBfs search = new ReusableBfs(cave.places());
        search.nearest(
                turn.hunter().room(),
                from -> turn.before().hasVisited(from) ? cave.exits(from) : List.of(),
                any -> any == room);
        search.wayTo(room).stream().filter(next -> next != room).forEach(turn::walkTo);
        turn.face(cave.lattice().wayBetween(turn.hunter().room(), room));
    }

    private static void enter(int room, Turn turn) {
        turn.walkTo(room);
        if (turn.before().hasPackWumpusIn(room)) {
            turn.meetWumpusIn(room);
            turn.lose(Event.Death.WALKED_INTO_WUMPUS);
        } else {
            open(room, turn);
        }
    }

    /** A miss brings the nearest of the pack. */
    private static void shoot(int room, Turn turn) {
        State before = turn.before();
        turn.shootThrough(List.of(room));
        if (before.hasPackWumpusIn(room)) {
            turn.slayWumpusIn(room);
            open(room, turn);
            if (before.livingWumpuses() == 1) {
                turn.win();
            }
            return;
        }
        Cave cave = before.cave();
        int here = turn.hunter().room();
        ReusableBfs search = new ReusableBfs(cave.places());
        List<Integer> trail = new ArrayList<>(List.of(here));
        search.wayTo(search.nearest(here, cave::exits, before::hasPackWumpusIn)).forEach(next -> trail.add(0, next));
        turn.tell(new Event.WumpusCame(List.copyOf(trail)));
        turn.wakeWumpusTo(here);
        turn.lose(Event.Death.WOKE_WUMPUS);
    }

    private static void open(int room, Turn turn) {
        long open = Board.maskOf(turn.before().memory().visited());
        long living = Board.maskOf(turn.level().pack()) & ~open & ~(1L << room);
        turn.open(opened(new Board(turn.level().grid()), open, room, living));
    }

    /** Returns a room, and then those that zeros open after it, wave by wave. */
    private static List<Integer> opened(Board board, long open, int room, long living) {
        List<Integer> rooms = new ArrayList<>();
        long before = open;
        for (long after = open | 1L << room; after != before; after = board.openedByZeros(after, living)) {
            rooms.addAll(Board.roomsOf(after & ~before));
            before = after;
        }
        return List.copyOf(rooms);
    }

    @Override
    public List<Sense> sensesIn(int room, State state) {
        return List.of();
    }

    @Override
    public Adviser adviser(Percept first) {
        return new PackAdviser(first);
    }
}
