package karst.wumpus.standard;

import java.util.Optional;
import karst.generate.Dice;
import karst.wumpus.Difficulty;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.Lattice;
import karst.wumpus.cave.RoomSampler;
import karst.wumpus.engine.Level;

/**
 * Generates a fair level by rejection sampling: it draws levels until a {@link NoGuessSolver} wins one. It gives up
 * after a fixed amount of work, not of time, so that a seed has the same outcome on every machine.
 */
final class FairLevelGenerator {
    /** The start, two rooms that smell, and the lair. */
    private static final int FEWEST_EMPTY_ROOMS = 4;

    /** In rooms explored, which take some 30 nanoseconds each. A giant cave gets a few tries more than this allows. */
    private static final long WORK = 20_000_000;

    private static final int FEWEST_TRIES = 60;
    private static final int WORK_PER_TRY = 100;
    private static final int WORK_PER_ROOM_DUG = 8;

    /** Digging a large cave again gains nothing, as it has every kind of corner already. */
    private static final int ROOMS_PER_TRY_AT_A_DIG = 50;

    private static final int LONGEST_RANDOM_WALK = 40;

    // Few places make a hard game, and trying one is cheaper than digging.
    private static final int HARD_TRIES_PER_DIG = 8;
    private static final int PICKY_TRIES = 500;
    private static final int LARGE_CAVE = 4_096;
    private static final int SURROUNDINGS = 16;

    private final LevelSpec spec;
    private final Dice dice;
    private final String where;
    private long work;
    private int tries;

    private FairLevelGenerator(LevelSpec spec, Dice dice, long rooms, String where) {
        this.spec = spec;
        this.dice = dice;
        this.where = where;
        long needed = FEWEST_EMPTY_ROOMS + (long) spec.pits() + spec.bats();
        if (rooms < needed) {
            throw new IllegalArgumentException("there is no " + spec.describe(where) + ": it takes " + needed
                    + " rooms to start outside the smell");
        }
    }

    /** Deals a level in a cave that it digs. */
    static Level dug(Lattice size, LevelSpec spec, Dice dice) {
        FairLevelGenerator generator = new FairLevelGenerator(spec, dice, size.places(), "in " + size + " rooms");
        if (Math.min(size.width(), size.height()) == 1) {
            return generator.in(GridCaves.open(size));
        }
        int triesPerDig = (spec.difficulty() == Difficulty.HARD ? HARD_TRIES_PER_DIG : 1)
                + size.places() / ROOMS_PER_TRY_AT_A_DIG;
        while (generator.mayGoOn()) {
            generator.work += (long) WORK_PER_ROOM_DUG * size.places();
            Optional<Level> level = generator.place(GridCaves.dig(size, dice), triesPerDig);
            if (level.isPresent()) {
                return level.get();
            }
        }
        throw generator.failure();
    }

    /** Deals a level in a cave that is given. */
    static Level in(GridCave cave, LevelSpec spec, Dice dice) {
        long rooms = cave.roomCount();
        return new FairLevelGenerator(spec, dice, rooms, "in these " + rooms + " rooms").in(cave);
    }

    private Level in(GridCave cave) {
        long doors = cave.rooms().mapToLong(room -> cave.doors(room).size()).sum() / 2;
        if (spec.difficulty() == Difficulty.HARD && doors < cave.roomCount()) {
            throw new IllegalArgumentException("there is no " + spec.describe(where) + ": it takes a loop");
        }
        return place(cave, Integer.MAX_VALUE).orElseThrow(this::failure);
    }

    private Optional<Level> place(GridCave cave, int mostTries) {
        RoomSampler rooms = new RoomSampler(cave, dice);
        for (int tried = 0; tried < mostTries && mayGoOn(); tried++) {
            tries++;
            rooms.restart();
            int start = rooms.next();
            int drawn = rooms.next();
            // Among many hazards little is in reach, and a lair that is drawn from anywhere hardly ever is.
            int lair = work < WORK / 2 ? drawn : randomWalkFrom(start, cave);
            Level level =
                    new Level(cave, start, lair, rooms.next(spec.pits()), rooms.next(spec.bats()), Cave.NOWHERE, 1);
            work += WORK_PER_TRY + spec.pits() + spec.bats();
            if (approves(level)) {
                return Optional.of(level);
            }
        }
        return Optional.empty();
    }

    private boolean approves(Level level) {
        boolean shared = level.pits().contains(level.lair()) || level.bats().contains(level.lair());
        if (shared || level.grid().lattice().distance(level.start(), level.lair()) < spec.apart()) {
            return false;
        }
        if (spec.difficulty() == Difficulty.HARD && level.cave().roomCount() > LARGE_CAVE && !looksHard(level)) {
            return false;
        }
        NoGuessSolver solver = new NoGuessSolver(level);
        boolean approved = solver.verdict().filter(spec::accepts).isPresent();
        work += solver.work();
        // A hard game should have smells that must be compared. But a small cave may have none, and then any will do.
        boolean isPicky = spec.difficulty() == Difficulty.HARD && tries <= PICKY_TRIES && work < WORK / 2;
        return approved && !(isPicky && solver.oneSmellTells());
    }

    /** Tries the lair's surroundings alone, which costs far less than the cave, and nearly always tells the same. */
    private boolean looksHard(Level level) {
        int start = randomWalkFrom(level.lair(), level.grid());
        Level near = new Level(level.cave(), start, level.lair(), level.pits(), level.bats(), Cave.NOWHERE, 1);
        NoGuessSolver solver = new NoGuessSolver(near, SURROUNDINGS);
        boolean hard = level.isEmpty(start) && solver.verdict().equals(Optional.of(Difficulty.HARD));
        work += solver.work();
        return hard;
    }

    private int randomWalkFrom(int start, GridCave cave) {
        int room = start;
        for (int steps = dice.nextInt(LONGEST_RANDOM_WALK); steps > 0; steps--) {
            room = dice.pick(cave.exits(room));
        }
        return room;
    }

    private boolean mayGoOn() {
        return work < WORK || tries < FEWEST_TRIES;
    }

    private IllegalArgumentException failure() {
        String remedy =
                spec.pits() + spec.bats() > 0 ? "fewer hazards or more rooms" : "another seed, cave or difficulty";
        return new IllegalArgumentException(
                "found no " + spec.describe(where) + ", in " + tries + " tries; ask for " + remedy);
    }
}
