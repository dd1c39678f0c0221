package karst.wumpus.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.generate.Dice;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Status;
import org.jspecify.annotations.Nullable;

/**
 * A mutable builder of the next {@link State}. Rules call it to say what happens, and it records the events, the score
 * and the hunter's memory.
 */
public final class Turn {
    private static final int WIN = 1_000;

    /** What a death costs. */
    public static final int DEATH = 1_000;

    private final State before;
    private final List<Event> events = new ArrayList<>(2);
    private Hunter hunter;
    private Wumpus wumpus;
    private HunterMemory memory;
    private int score;
    private Status status = Status.PLAYING;
    private @Nullable Dice dice;
    private @Nullable String refusal;

    Turn(State before) {
        this.before = before;
        this.hunter = before.hunter();
        this.wumpus = before.wumpus();
        this.memory = before.memory();
        this.score = before.score();
    }

    /** Returns the level. */
    public Level level() {
        return before.level();
    }

    /** Returns the game as it was before this turn. */
    public State before() {
        return before;
    }

    /** Returns the hunter, as things stand. */
    public Hunter hunter() {
        return hunter;
    }

    /** Returns the wumpus, as things stand. */
    public Wumpus wumpus() {
        return wumpus;
    }

    /** Tells whether the game has ended in this turn. */
    public boolean isOver() {
        return status != Status.PLAYING;
    }

    /** Returns the game's dice. Only a turn that asks for them changes what later turns roll. */
    public Dice dice() {
        if (dice == null) {
            dice = new Dice(before.chance());
        }
        return dice;
    }

    /** Refuses the command, and with it all that the turn has done. */
    public void refuse(String reason) {
        refusal = reason;
    }

    /** Refuses a command that these rules do not have. */
    public void refuse(Command command) {
        String fault = command.equals(Command.SHOOT)
                ? "say where to shoot"
                : "the " + before.rules().name() + " rules have no '" + command + "'";
        refuse(fault + "; " + before.rules().usage());
    }

    /** Takes points off the score. */
    public void charge(int points) {
        score -= points;
    }

    /** Notes something that changes nothing else. */
    public void tell(Event event) {
        events.add(event);
    }

    /** Turns the hunter. */
    public void face(Direction way) {
        hunter = hunter.turnedTo(way);
    }

    /** Moves the hunter on foot. */
    public void walkTo(int room) {
        tell(new Event.Walked(hunter.room(), room));
        hunter = hunter.in(room);
    }

    /** Has the bats in the hunter's room move the hunter. */
    public void carryTo(int room) {
        tell(new Event.Carried(hunter.room(), room));
        memory = memory.afterBatsIn(hunter.room());
        hunter = hunter.in(room);
    }

    /** Spends an arrow, which enters these rooms. */
    public void shootThrough(List<Integer> rooms) {
        tell(new Event.ArrowFlew(
                Stream.concat(Stream.of(hunter.room()), rooms.stream()).toList()));
        hunter = hunter.withArrows(hunter.arrows() - 1);
    }

    /** Gives the hunter the gold. */
    public void grabGold() {
        tell(Event.Plain.GRABBED_GOLD);
        hunter = hunter.withGold();
    }

    /** Wakes the wumpus, which goes to a room or stays in its own. Old smells no longer count. */
    public void wakeWumpusTo(int room) {
        wumpus = new Wumpus(wumpus.cave(), room, true);
        memory = memory.afterWaking();
    }

    /** Kills the wumpus. */
    public void slayWumpus() {
        tell(Event.Plain.WUMPUS_SLAIN);
        wumpus = new Wumpus(wumpus.cave(), wumpus.room(), false);
    }

    /** Makes the wumpus of a pack that is in some room the one that this turn is about. */
    public void meetWumpusIn(int room) {
        wumpus = new Wumpus(wumpus.cave(), room, true);
    }

    /** Kills the wumpus of a pack that is in some room, and gives the hunter the arrow back. */
    public void slayWumpusIn(int room) {
        meetWumpusIn(room);
        slayWumpus();
        memory = memory.afterKillIn(room);
        hunter = hunter.withArrows(hunter.arrows() + 1);
    }

    /** Opens rooms of a pack's cave. */
    public void open(List<Integer> rooms) {
        tell(new Event.Opened(rooms));
        memory = memory.afterOpening(rooms);
    }

    /** Wins the level, and with the last one the game. */
    public void win() {
        score += WIN;
        end(Status.WON);
    }

    /** Loses the game. */
    public void lose(Event.Death death) {
        tell(death);
        charge(DEATH);
        end(Status.LOST);
    }

    /** Ends the game with no change to the score. */
    public void end(Status outcome) {
        status = outcome;
    }

    State outcome() {
        if (refusal != null) {
            return before.refusing(refusal);
        }
        long chance = dice == null ? before.chance() : dice.nextLong();
        State after = new State(
                before.rules(),
                before.levels(),
                before.depth(),
                hunter,
                wumpus,
                memory.afterVisiting(hunter.room()),
                chance,
                score,
                status,
                List.copyOf(events),
                Optional.empty());
        if (status != Status.WON || before.depth() + 1 == before.levels().size()) {
            return after;
        }
        List<Event> descent = List.of(new Event.Descended(after));
        return State.entering(before.rules(), before.levels(), before.depth() + 1, chance, score, descent);
    }
}
