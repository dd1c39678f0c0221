package karst.wumpus.standard;

import java.util.Optional;
import karst.generate.Dice;
import karst.wumpus.Difficulty;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.Lattice;
import karst.wumpus.cave.Shuffle;
import karst.wumpus.engine.Level;

/**
 * Draws levels until a {@link Trial} approves one. It gives up after a fixed amount of work, not of time, so that a
 * seed has the same outcome on every machine.
 */
final class FairDeal {
    /** The start, two rooms that smell, and the lair. */
    private static final int FEWEST_EMPTY_ROOMS = 4;

    /** In rooms explored, which take some 30 nanoseconds each. A giant cave gets a few tries more than this allows. */
    private static final long WORK = 20_000_000;

    private static final int FEWEST_TRIES = 60;
    private static final int WORK_PER_TRY = 100;
    private static final int WORK_PER_ROOM_DUG = 8;

    /** Digging a large cave again gains nothing, as it has every kind of corner already. */
    private static final int ROOMS_PER_TRY_AT_A_DIG = 50;

    private static final int LONGEST_STROLL = 40;

    // Few places make a hard game, and trying one is cheaper than digging.
    private static final int HARD_TRIES_PER_DIG = 8;
    private static final int PICKY_TRIES = 500;
    private static final int LARGE_CAVE = 4_096;
    private static final int SURROUNDINGS = 16;

    private final Recipe recipe;
    private final Dice dice;
    private final String where;
    private long work;
    private int tries;

    private FairDeal(Recipe recipe, Dice dice, long rooms, String where) {
        this.recipe = recipe;
        this.dice = dice;
        this.where = where;
        long needed = FEWEST_EMPTY_ROOMS + (long) recipe.pits() + recipe.bats();
        if (rooms < needed) {
            throw new IllegalArgumentException("there is no " + recipe.describe(where) + ": it takes " + needed
                    + " rooms to start outside the smell");
        }
    }

    /** Deals a level in a cave that it digs. */
    static Level dug(Lattice size, Recipe recipe, Dice dice) {
        FairDeal deal = new FairDeal(recipe, dice, size.places(), "in " + size + " rooms");
        if (Math.min(size.width(), size.height()) == 1) {
            return deal.in(GridCaves.open(size));
        }
        int triesPerDig = (recipe.difficulty() == Difficulty.HARD ? HARD_TRIES_PER_DIG : 1)
                + size.places() / ROOMS_PER_TRY_AT_A_DIG;
        while (deal.mayGoOn()) {
            deal.work += (long) WORK_PER_ROOM_DUG * size.places();
            Optional<Level> level = deal.place(GridCaves.dig(size, dice), triesPerDig);
            if (level.isPresent()) {
                return level.get();
            }
        }
        throw deal.failure();
    }

    /** Deals a level in a cave that is given. */
    static Level in(GridCave cave, Recipe recipe, Dice dice) {
        long rooms = cave.roomCount();
        return new FairDeal(recipe, dice, rooms, "in these " + rooms + " rooms").in(cave);
    }

    private Level in(GridCave cave) {
        long doors = cave.rooms().mapToLong(room -> cave.doors(room).size()).sum() / 2;
        if (recipe.difficulty() == Difficulty.HARD && doors < cave.roomCount()) {
            throw new IllegalArgumentException("there is no " + recipe.describe(where) + ": it takes a loop");
        }
        return place(cave, Integer.MAX_VALUE).orElseThrow(this::failure);
    }

    private Optional<Level> place(GridCave cave, int mostTries) {
        Shuffle rooms = new Shuffle(cave, dice);
        for (int tried = 0; tried < mostTries && mayGoOn(); tried++) {
            tries++;
            rooms.restart();
            int start = rooms.next();
            int drawn = rooms.next();
            // Among many hazards little is in reach, and a lair that is drawn from anywhere hardly ever is.
            int lair = work < WORK / 2 ? drawn : strollFrom(start, cave);
            Level level =
                    new Level(cave, start, lair, rooms.next(recipe.pits()), rooms.next(recipe.bats()), Cave.NOWHERE, 1);
            work += WORK_PER_TRY + recipe.pits() + recipe.bats();
            if (approves(level)) {
                return Optional.of(level);
            }
        }
        return Optional.empty();
    }

    private boolean approves(Level level) {
        boolean shared = level.pits().contains(level.lair()) || level.bats().contains(level.lair());
        if (shared || level.grid().lattice().distance(level.start(), level.lair()) < recipe.apart()) {
            return false;
        }
        if (recipe.difficulty() == Difficulty.HARD && level.cave().roomCount() > LARGE_CAVE && !looksHard(level)) {
            return false;
        }
        Trial trial = new Trial(level);
        boolean approved = trial.verdict().filter(recipe::accepts).isPresent();
        work += trial.work();
        // A hard game should have smells that must be compared. But a small cave may have none, and then any will do.
        boolean isPicky = recipe.difficulty() == Difficulty.HARD && tries <= PICKY_TRIES && work < WORK / 2;
        return approved && !(isPicky && trial.oneSmellTells());
    }

    /** Tries the lair's surroundings alone, which costs far less than the cave, and nearly always tells the same. */
    private boolean looksHard(Level level) {
        int start = strollFrom(level.lair(), level.grid());
        Level near = new Level(level.cave(), start, level.lair(), level.pits(), level.bats(), Cave.NOWHERE, 1);
        Trial trial = new Trial(near, SURROUNDINGS);
        boolean hard = level.isEmpty(start) && trial.verdict().equals(Optional.of(Difficulty.HARD));
        work += trial.work();
        return hard;
    }

    private int strollFrom(int start, GridCave cave) {
        int room = start;
        for (int steps = dice.nextInt(LONGEST_STROLL); steps > 0; steps--) {
            room = dice.pick(cave.exits(room));
        }
        return room;
    }

    private boolean mayGoOn() {
        return work < WORK || tries < FEWEST_TRIES;
    }

    private IllegalArgumentException failure() {
        String remedy =
                recipe.pits() + recipe.bats() > 0 ? "fewer hazards or more rooms" : "another seed, cave or difficulty";
        return new IllegalArgumentException(
                "found no " + recipe.describe(where) + ", in " + tries + " tries; ask for " + remedy);
    }
}
