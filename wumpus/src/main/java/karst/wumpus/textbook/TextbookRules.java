package karst.wumpus.textbook;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import karst.generate.Dice;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Percept;
import karst.wumpus.Sense;
import karst.wumpus.Status;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.Lattice;
import karst.wumpus.cave.RoomSet;
import karst.wumpus.engine.Adviser;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.Settings;
import karst.wumpus.engine.State;
import karst.wumpus.engine.Turn;

/**
 * The rules of the textbook's wumpus world, at any size. Its square [1,1] is the south-west corner: the last row, and
 * column 0.
 */
public final class TextbookRules implements Rules {
    static final double CHANCE_OF_PIT = 0.2;
    static final int PRICE_OF_ARROW = 10;

    private static final Map<Option, Integer> DEFAULTS = Map.of(Option.WIDTH, 4, Option.HEIGHT, 4);

    /** Makes the rules. */
    public TextbookRules() {}

    @Override
    public String name() {
        return "textbook";
    }

    @Override
    public Controls controls() {
        return Controls.TURNS;
    }

    @Override
    public Map<Option, Integer> defaults() {
        return DEFAULTS;
    }

    @Override
    public List<String> story(Level level) {
        return List.of(
                "Find the gold, grab it, and climb out where you came in: that scores 1,000.",
                "Beside the wumpus is a stench, and beside a pit a breeze. Entering either costs your life, and 1,000.",
                "Each step and turn costs 1. Your one arrow costs 10, and flies straight on until it hits.",
                "Sometimes the gold cannot be reached. Then it is wise to climb out without it.");
    }

    @Override
    public String placement(Level level) {
        return "Any room but the first may have a pit, even that of the wumpus or the gold. Those two may share one.";
    }

    @Override
    public String usage() {
        return "type forward, left, right, grab, shoot or climb";
    }

    @Override
    public List<Level> deal(Settings settings, Dice dice) {
        Lattice size = settings.size();
        if (size.places() < 2) {
            throw new IllegalArgumentException("a world of " + size + " has no square for the wumpus");
        }
        int start = size.roomAt(size.height() - 1, 0);
        IntUnaryOperator skippingStart = index -> index < start ? index : index + 1;
        int others = size.places() - 1;
        int lair = skippingStart.applyAsInt(dice.nextInt(others));
        int gold = skippingStart.applyAsInt(dice.nextInt(others));
        RoomSet pits = RoomSet.of(
                IntStream.range(0, others).map(skippingStart).filter(any -> dice.nextDouble() < CHANCE_OF_PIT));
        return List.of(new Level(GridCaves.open(size), start, lair, pits, RoomSet.EMPTY, gold, 1));
    }

    @Override
    public Optional<String> flawIn(Level level) {
        if (level.arrows() > 1) {
            return Optional.of("has more than one arrow");
        }
        if (level.cave().fingerprint() != GridCaves.open(level.grid().lattice()).fingerprint()) {
            return Optional.of("has a wall");
        }
        if (level.gold() == Cave.NOWHERE) {
            return Optional.of("has no gold");
        }
        return level.bats().isEmpty() ? Optional.empty() : Optional.of("has bats");
    }

    @Override
    public void play(Command command, Turn turn) {
        if (command.way().isPresent()
                || command.cell().isPresent()
                || !command.rooms().isEmpty()) {
            turn.refuse(command);
            return;
        }
        turn.charge(1);
        Direction facing = turn.hunter().facing();
        switch (command.verb()) {
            case FORWARD -> forward(turn);
            case LEFT, RIGHT -> {
                turn.face(command.verb() == Command.Verb.LEFT ? facing.left() : facing.right());
                turn.tell(Event.Plain.TURNED);
            }
            case GRAB -> grab(turn);
            case SHOOT -> shoot(turn);
            case CLIMB -> climb(turn);
            case MOVE, QUIT, ENTER -> turn.refuse(command);
        }
    }

    private static void forward(Turn turn) {
        int ahead = ahead(turn.hunter().room(), turn);
        if (ahead == Cave.NOWHERE) {
            turn.tell(Event.Plain.BUMPED_WALL);
            return;
        }
        turn.walkTo(ahead);
        if (ahead == turn.wumpus().room() && turn.wumpus().isAlive()) {
            turn.lose(Event.Death.WALKED_INTO_WUMPUS);
        } else if (turn.level().pits().contains(ahead)) {
            turn.lose(Event.Death.FELL_INTO_PIT);
        }
    }

    private static void grab(Turn turn) {
        if (turn.hunter().room() == turn.level().gold() && !turn.hunter().hasGold()) {
            turn.grabGold();
        } else {
            turn.tell(new Event.NoEffect("there is no gold here"));
        }
    }

    private static void shoot(Turn turn) {
        if (turn.hunter().arrows() == 0) {
            turn.tell(new Event.NoEffect("you have no arrow left"));
            return;
        }
        turn.charge(PRICE_OF_ARROW);
        List<Integer> flight = new ArrayList<>();
        int room = turn.hunter().room();
        while (room != turn.wumpus().room() && ahead(room, turn) != Cave.NOWHERE) {
            room = ahead(room, turn);
            flight.add(room);
        }
        turn.shootThrough(flight);
        if (room == turn.wumpus().room()) {
            turn.slayWumpus();
        } else {
            turn.tell(Event.Plain.MISSED);
        }
    }

    private static void climb(Turn turn) {
        if (turn.hunter().room() != turn.level().start()) {
            turn.tell(new Event.NoEffect("the only way out is where you came in"));
            return;
        }
        turn.tell(Event.Plain.CLIMBED_OUT);
        if (turn.hunter().hasGold()) {
            turn.win();
        } else {
            turn.end(Status.LEFT);
        }
    }

    private static int ahead(int room, Turn turn) {
        return turn.level().grid().lattice().beside(room, turn.hunter().facing());
    }

    @Override
    public List<Sense> sensesIn(int room, State state) {
        Level level = state.level();
        List<Sense> senses = new ArrayList<>();
        if (level.grid().lattice().distance(room, level.lair()) <= 1) {
            senses.add(Sense.STENCH);
        }
        if (level.countBeside(room, level.pits()) > 0) {
            senses.add(Sense.BREEZE);
        }
        if (room == level.gold() && !state.hunter().hasGold()) {
            senses.add(Sense.GLITTER);
        }
        return senses;
    }

    @Override
    public List<Sense> senses(State state) {
        List<Sense> senses = new ArrayList<>(sensesIn(state.hunter().room(), state));
        if (state.events().contains(Event.Plain.BUMPED_WALL)) {
            senses.add(Sense.BUMP);
        }
        if (state.events().contains(Event.Plain.WUMPUS_SLAIN)) {
            senses.add(Sense.SCREAM);
        }
        return senses;
    }

    @Override
    public Adviser adviser(Percept first) {
        return new TextbookAdviser(first);
    }
}
