package karst.wumpus.classic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.generate.Dice;
import karst.text.Texts;
import karst.wumpus.Command;
import karst.wumpus.Percept;
import karst.wumpus.Sense;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.RoomSampler;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.Adviser;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.Settings;
import karst.wumpus.engine.State;
import karst.wumpus.engine.Turn;

/** Yob's rules, in any cave of tunnels. Where he says one in four, a room with n tunnels makes it one in n + 1. */
public final class ClassicRules implements Rules {
    /** The most rooms that an arrow can be sent through. */
    public static final int RANGE = 5;

    private static final Map<Option, Integer> DEFAULTS = Map.of(
            Option.CAVE, 0,
            Option.ROOMS, 20,
            Option.TUNNELS, 3,
            Option.PITS, 2,
            Option.BATS, 2,
            Option.ARROWS, 5);

    /** Makes the rules. */
    public ClassicRules() {}

    @Override
    public String name() {
        return "classic";
    }

    @Override
    public Controls controls() {
        return Controls.NUMBERS;
    }

    @Override
    public Map<Option, Integer> defaults() {
        return DEFAULTS;
    }

    @Override
    public List<String> story(Level level) {
        boolean hasPits = !level.pits().isEmpty();
        boolean hasBats = !level.bats().isEmpty();
        List<String> warnings = new ArrayList<>(List.of("smell the wumpus"));
        warnings.addAll(hasPits ? List.of("feel a pit's draught") : List.of());
        warnings.addAll(hasBats ? List.of("hear bats") : List.of());
        return Stream.of(
                        "A wumpus sleeps in one of " + level.cave().roomCount() + " rooms. Shoot it and you win.",
                        "One tunnel away you " + Texts.listed(warnings, "or") + ".",
                        ((hasPits ? "A pit kills. " : "") + (hasBats ? "Bats drop you in any room at all." : ""))
                                .strip(),
                        "An arrow flies through up to five rooms that you list. Where no tunnel leads on, it strays.",
                        "A miss wakes the wumpus, and so does walking in on it. It may move, and eats you if you meet.",
                        "You have " + Texts.counted(level.arrows(), "arrow") + ". With none left, you lose.")
                .filter(line -> !line.isEmpty())
                .toList();
    }

    @Override
    public String placement(Level level) {
        boolean hasHazards = !level.pits().isEmpty() || !level.bats().isEmpty();
        return "Everything starts in a room of its own, perhaps next to yours."
                + (hasHazards ? " Once woken, the wumpus may go into any room, whatever is there." : "");
    }

    @Override
    public String usage() {
        return "type move and a room, such as move 5, or shoot and up to five, such as shoot 5 9 12";
    }

    @Override
    public List<Level> deal(Settings settings, Dice dice) {
        Cave cave = settings.cave().orElseGet(() -> TunnelCaves.chosenBy(settings, dice));
        RoomSampler rooms = new RoomSampler(cave, dice);
        int pits = settings.get(Option.PITS);
        int bats = settings.get(Option.BATS);
        if (pits + bats + 2 > rooms.size()) {
            throw new IllegalArgumentException(Texts.counted(pits, "pit") + ", bats in " + Texts.counted(bats, "room")
                    + ", the wumpus and the hunter need " + (pits + bats + 2) + " rooms, and the cave has "
                    + rooms.size());
        }
        return List.of(new Level(
                cave,
                rooms.next(),
                rooms.next(),
                rooms.next(pits),
                rooms.next(bats),
                Cave.NOWHERE,
                settings.get(Option.ARROWS)));
    }

    @Override
    public Optional<String> flawIn(Level level) {
        if (level.gold() != Cave.NOWHERE) {
            return Optional.of("has gold");
        }
        return level.hasSharedRoom() ? Optional.of("has two hazards in one room") : Optional.empty();
    }

    @Override
    public void play(Command command, Turn turn) {
        List<Integer> rooms = command.rooms();
        if (rooms.isEmpty()) {
            turn.refuse(command);
            return;
        }
        turn.charge(1);
        Optional<Integer> unknown =
                rooms.stream().filter(room -> !turn.level().cave().isRoom(room)).findFirst();
        if (unknown.isPresent()) {
            turn.refuse("there is no room " + unknown.get());
        } else if (command.verb() == Command.Verb.MOVE) {
            move(rooms.get(0), turn);
        } else {
            flawInAim(rooms).ifPresentOrElse(turn::refuse, () -> shoot(rooms, turn));
        }
    }

    /** Tells why an arrow cannot be sent through these rooms, if it cannot. */
    public static Optional<String> flawInAim(List<Integer> rooms) {
        if (rooms.size() > RANGE) {
            return Optional.of("an arrow flies through " + RANGE + " rooms at most");
        }
        return IntStream.range(2, rooms.size())
                .filter(entry -> rooms.get(entry).equals(rooms.get(entry - 2)))
                .mapToObj(entry -> "an arrow cannot double back to room " + rooms.get(entry))
                .findFirst();
    }

    private static void move(int room, Turn turn) {
        int here = turn.hunter().room();
        if (room != here && !turn.level().cave().exits(here).contains(room)) {
            turn.refuse("no tunnel leads from here to room " + room);
            return;
        }
        turn.walkTo(room);
        while (meetsOnlyBats(turn)) {
            turn.carryTo(new RoomSampler(turn.level().cave(), turn.dice()).next());
        }
    }

    /** Checks the room that the hunter has come to: for the wumpus, then a pit, then bats. */
    private static boolean meetsOnlyBats(Turn turn) {
        int room = turn.hunter().room();
        if (room == turn.wumpus().room()) {
            turn.tell(Event.Plain.BUMPED_WUMPUS);
            if (wakeWumpus(turn) == room) {
                turn.lose(Event.Death.WALKED_INTO_WUMPUS);
                return false;
            }
        }
        if (turn.level().pits().contains(room)) {
            turn.lose(Event.Death.FELL_INTO_PIT);
            return false;
        }
        return turn.level().bats().contains(room);
    }

    private static void shoot(List<Integer> aim, Turn turn) {
        int here = turn.hunter().room();
        List<Integer> flight = new ArrayList<>();
        int room = here;
        for (int entry : aim) {
            List<Integer> tunnels = tunnelsOf(room, turn);
            room = tunnels.contains(entry) ? entry : turn.dice().pick(tunnels);
            flight.add(room);
            if (room == turn.wumpus().room() || room == here) {
                break;
            }
        }
        turn.shootThrough(flight);
        if (room == turn.wumpus().room()) {
            turn.slayWumpus();
            turn.win();
        } else if (room == here) {
            turn.lose(Event.Death.SHOT_SELF);
        } else {
            miss(turn);
        }
    }

    private static void miss(Turn turn) {
        turn.tell(Event.Plain.MISSED);
        int lair = turn.wumpus().room();
        if (wakeWumpus(turn) == turn.hunter().room()) {
            turn.tell(new Event.WumpusCame(List.of(lair, turn.hunter().room())));
            turn.lose(Event.Death.WOKE_WUMPUS);
        } else if (turn.hunter().arrows() == 0) {
            turn.lose(Event.Death.OUT_OF_ARROWS);
        }
    }

    /** Each tunnel is as likely as staying. Returns where the wumpus ends up. */
    private static int wakeWumpus(Turn turn) {
        int lair = turn.wumpus().room();
        List<Integer> tunnels = tunnelsOf(lair, turn);
        int choice = turn.dice().nextInt(tunnels.size() + 1);
        turn.wakeWumpusTo(choice < tunnels.size() ? tunnels.get(choice) : lair);
        return turn.wumpus().room();
    }

    private static List<Integer> tunnelsOf(int room, Turn turn) {
        return ((TunnelCave) turn.level().cave()).tunnels(room);
    }

    @Override
    public List<Sense> sensesIn(int room, State state) {
        Level level = state.level();
        List<Sense> senses = new ArrayList<>();
        if (level.cave().exits(room).contains(state.wumpus().room())) {
            senses.add(Sense.SMELL);
        }
        senses.addAll(Collections.nCopies(level.countBeside(room, level.pits()), Sense.DRAUGHT));
        senses.addAll(Collections.nCopies(level.countBeside(room, level.bats()), Sense.BATS));
        return senses;
    }

    @Override
    public Adviser adviser(Percept first) {
        return new ClassicAdviser(first);
    }
}
