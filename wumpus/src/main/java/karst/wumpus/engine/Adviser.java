package karst.wumpus.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import karst.text.Texts;
import karst.wumpus.Command;
import karst.wumpus.Percept;
import karst.wumpus.cave.Cave;

/**
 * The inference for one level of one game, from percepts alone. It gives the hints, explains a loss, finds the way to a
 * room that was clicked, and chooses the logic agent's moves. Not thread-safe.
 */
public abstract class Adviser {
    /** What is left of the latest plan, for as long as the hunter follows it and learns nothing. */
    private final Deque<Command> ahead = new ArrayDeque<>();

    /**
     * Something to do.
     *
     * @param commands one or more
     * @param isSure whether it is proven to do no harm
     * @param target the room that it is about
     * @param reason puts it into sentences, which only a hint needs
     */
    public record Plan(List<Command> commands, boolean isSure, int target, Function<Proof, String> reason) {
        /** Tells whether it ends in a shot. */
        public boolean isShot() {
            return commands.get(commands.size() - 1).verb() == Command.Verb.SHOOT;
        }
    }

    /** Makes an adviser that has no plan. */
    protected Adviser() {}

    /** Learns what came of a command that was carried out, in a level that goes on. */
    public final void observe(Command played, Percept now) {
        if (learn(played, now) || !played.equals(ahead.poll())) {
            ahead.clear();
        }
    }

    /** Returns the best command. */
    public final Command next() {
        if (ahead.isEmpty()) {
            ahead.addAll(plan().commands());
        }
        return ahead.element();
    }

    /** Returns the best command, and why. */
    public final Hint hint() {
        return hint(Hint.Stage.ANSWER);
    }

    /** Returns as much of that as a stage gives. A guess, or a move that rests on no clue, is given away at once. */
    public final Hint hint(Hint.Stage stage) {
        Plan plan = plan();
        Proof proof = newProof();
        Command first = plan.commands().get(0);
        String reason = Texts.sentence(asOrder(first) + purposeOf(plan, proof)) + " "
                + plan.reason().apply(proof);
        List<Integer> rooms =
                proof.rooms().stream().filter(room -> room != plan.target()).toList();
        List<Integer> clues = rooms.stream().filter(this::isClue).toList();
        if (stage == Hint.Stage.ANSWER || !plan.isSure() || clues.isEmpty()) {
            return new Hint(first, plan.isSure(), plan.isShot(), reason, plan.target(), rooms);
        }
        String where = "Look at " + newProof().cite(clues, "and") + ".";
        String words = stage == Hint.Stage.WHERE ? where : where + " " + principleOf(plan);
        return new Hint(first, true, false, words, Cave.NOWHERE, clues);
    }

    /** Links a plan's first step to the room that its reason is about, when that is not next door. */
    private static String purposeOf(Plan plan, Proof proof) {
        int last = plan.commands().size() - 1;
        if (last == 0) {
            return "";
        }
        return switch (plan.commands().get(last).verb()) {
            case SHOOT -> ", to line up a shot";
            case CLIMB -> ", to head for the way out";
            default -> ", to head for " + proof.cite(plan.target());
        };
    }

    private static String asOrder(Command command) {
        return switch (command.verb()) {
            case MOVE ->
                command.rooms().isEmpty()
                        ? command.toString()
                        : "move to " + command.rooms().get(0);
            case FORWARD -> "go forward";
            case LEFT, RIGHT -> "turn " + command;
            case CLIMB -> "climb out";
            case SHOOT, GRAB, QUIT, ENTER -> command.toString();
        };
    }

    /**
     * Tells in a sentence what was unproven about a command. It returns nothing if the command was sound, or is seen to
     * be impossible.
     */
    public final Optional<String> doubt(Command command) {
        return doubt(command, newProof());
    }

    /** Does that, and cites the rooms that it rests on. */
    protected abstract Optional<String> doubt(Command command, Proof proof);

    /**
     * Tells in a sentence what was still open before a command, for when it has turned out well; or nothing, if it was
     * proven.
     */
    public Optional<String> odds(Command command) {
        return doubt(command, newProof().inHindsight());
    }

    /**
     * Tells whether a command that has {@link #odds} is proven after all for a player, who is told how many pits and
     * roosts the level has. No percept tells that.
     */
    protected boolean isProvedByCounts(Command command, int pits, int bats) {
        return false;
    }

    /**
     * Returns the commands of the shortest way to a room that leads only through rooms that have been visited and are
     * safe; the room itself need not be. If there is no such way, there are none.
     */
    public abstract List<Command> wayTo(int room);

    /** Takes a percept in, and tells whether there was anything new in it. */
    protected abstract boolean learn(Command played, Percept now);

    /** Tells whether the hunter has sensed something in a room, or the lack of it. */
    protected abstract boolean isClue(int room);

    /** States the rule behind a sure plan, without naming its target. */
    protected abstract String principleOf(Plan plan);

    /** Decides what to do now. */
    protected abstract Plan plan();

    /** Returns an empty proof, which names rooms as seen from where the hunter is. */
    protected abstract Proof newProof();
}
