package karst.wumpus.deal;

import java.util.List;
import java.util.Set;
import karst.generate.Dice;
import karst.maze.Cell;
import karst.wumpus.Agent;
import karst.wumpus.Command;
import karst.wumpus.Percept;

/** An agent that wanders, and now and then shoots: the baseline that any agent should beat. */
public final class RandomAgent implements Agent {
    private static final int MOVES_PER_SHOT = 10;
    private static final List<Command> ACTIONS =
            List.of(Command.FORWARD, Command.LEFT, Command.RIGHT, Command.GRAB, Command.SHOOT, Command.CLIMB);

    private final Dice dice;

    /** Makes an agent whose every choice follows from a seed. */
    public RandomAgent(long seed) {
        dice = new Dice(seed);
    }

    @Override
    public Command act(Percept percept) {
        boolean shoots = dice.nextInt(MOVES_PER_SHOT) == 0;
        return switch (RuleBook.named(percept.rules()).orElseThrow().controls()) {
            case DOORS -> shoots ? Command.shoot(dice.pick(percept.doors())) : Command.move(dice.pick(percept.doors()));
            case NUMBERS ->
                shoots ? Command.shoot(List.of(dice.pick(percept.exits()))) : Command.move(dice.pick(percept.exits()));
            case TURNS -> dice.pick(ACTIONS);
            case ROOMS -> shoots ? Command.shoot(anyClosedRoom(percept)) : Command.enter(anyClosedRoom(percept));
        };
    }

    private Cell anyClosedRoom(Percept percept) {
        Set<Cell> open = percept.open().keySet();
        return dice.pick(open.stream()
                .flatMap(room -> percept.doorsOf(room).stream().map(door -> door.from(room)))
                .filter(room -> !open.contains(room))
                .toList());
    }
}
