package karst.wumpus.textbook;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import karst.text.Texts;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Percept;
import karst.wumpus.Sense;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.Lattice;
import karst.wumpus.cave.ReusableBfs;
import karst.wumpus.engine.Adviser;
import karst.wumpus.engine.Proof;

/**
 * The adviser for the textbook's rules. It explores what is proven safe, and takes the gold home. When nothing is, it
 * asks the {@link BeliefStatePlanner} whether a shot or a risk would pay; in a world too large for that it only shoots
 * its way on, and takes no risk.
 */
final class TextbookAdviser extends Adviser {
    private static final int WAYS = 4;

    private final Lattice lattice;
    private final KnowledgeBase knowledge;

    /** Over poses: four times a square, plus the way faced. */
    private final ReusableBfs search;

    private final int start;
    private Percept now;
    private int here;
    private boolean hasGold;

    TextbookAdviser(Percept first) {
        lattice = new Lattice(first.width(), first.height());
        knowledge = new KnowledgeBase(lattice);
        search = new ReusableBfs(WAYS * lattice.places());
        now = first;
        start = lattice.roomAt(first.room());
        here = start;
        knowledge.visit(here, first.senses());
    }

    @Override
    protected boolean learn(Command played, Percept next) {
        hasGold |= played.equals(Command.GRAB) && now.senses().contains(Sense.GLITTER);
        if (next.arrows() < now.arrows()) {
            knowledge.shoot(here, next.facing(), next.senses().contains(Sense.SCREAM));
        }
        now = next;
        here = lattice.roomAt(next.room());
        return knowledge.visit(here, next.senses()) && !hasGold;
    }

    @Override
    protected Plan plan() {
        if (now.senses().contains(Sense.GLITTER)) {
            return new Plan(List.of(Command.GRAB), true, here, proof -> "The glitter means that the gold is here.");
        }
        if (hasGold) {
            return leave("You have the gold.");
        }
        int gold = knowledge.gold();
        int pose = search.nearest(
                pose(here, now.facing()),
                this::onward,
                any -> gold == Cave.NOWHERE
                        ? !knowledge.isVisited(any / WAYS) && knowledge.isSafe(any / WAYS)
                        : any / WAYS == gold);
        if (pose == Cave.NOWHERE) {
            return lattice.places() <= BeliefStatePlanner.MOST_SQUARES ? gamble() : shootOrLeave();
        }
        int square = pose / WAYS;
        return new Plan(
                commandsTo(pose),
                true,
                square,
                proof -> square == gold
                        ? "You left the gold in " + proof.cite(gold) + "."
                        : knowledge.whySafe(square, proof));
    }

    @Override
    protected boolean isClue(int square) {
        return knowledge.isVisited(square);
    }

    @Override
    protected String principleOf(Plan plan) {
        return plan.isShot()
                ? "When no new room is safe, the arrow can open a way."
                : "A room without a breeze has no pit beside it, and one without a stench no wumpus.";
    }

    private Plan gamble() {
        BeliefStatePlanner.Choice choice = BeliefStatePlanner.of(lattice).best(knowledge.belief(now.arrows() > 0));
        if (choice.square() == Cave.NOWHERE) {
            return leave("No new room is proven safe, and no risk would pay.");
        }
        if (choice.shot().isPresent()) {
            return shot(choice.square(), choice.shot().get());
        }
        return new Plan(
                wayTo(choice.square()),
                false,
                choice.square(),
                proof -> "No new room is proven safe. Entering " + proof.cite(choice.square()) + " is fatal "
                        + Math.round(100 * choice.risk()) + " times in 100, but on average it gains "
                        + Texts.counted(Math.round(choice.gain()), "point") + ".");
    }

    private Plan shootOrLeave() {
        int pose = search.nearest(pose(here, now.facing()), this::onward, any -> {
            int ahead = lattice.beside(any / WAYS, Lattice.WAYS.get(any % WAYS));
            return knowledge.isVisited(any / WAYS)
                    && ahead != Cave.NOWHERE
                    && knowledge.isFreeOfPit(ahead)
                    && knowledge.mayHoldWumpus(ahead);
        });
        return now.arrows() > 0 && pose != Cave.NOWHERE
                ? shot(pose / WAYS, Lattice.WAYS.get(pose % WAYS))
                : leave("No new room is proven safe.");
    }

    private Plan shot(int from, Direction way) {
        List<Command> commands = commandsTo(any -> any == pose(from, way));
        commands.add(Command.SHOOT);
        return new Plan(
                commands,
                true,
                lattice.beside(from, way),
                proof -> "No new room is proven safe. A shot " + way + " from " + proof.cite(from)
                        + " kills the wumpus, or else proves that it is not in that line.");
    }

    private Plan leave(String because) {
        List<Command> commands = commandsTo(any -> any / WAYS == start);
        commands.add(Command.CLIMB);
        return new Plan(commands, true, start, proof -> because + " The way out is in " + proof.cite(start) + ".");
    }

    @Override
    public List<Command> wayTo(int square) {
        return commandsTo(any -> any / WAYS == square);
    }

    private List<Command> commandsTo(IntPredicate isGoal) {
        return commandsTo(search.nearest(pose(here, now.facing()), this::onward, isGoal));
    }

    /** Returns the commands that lead to a pose that the latest search reached. */
    private List<Command> commandsTo(int goal) {
        List<Command> commands = new ArrayList<>();
        int from = pose(here, now.facing());
        for (int next : search.wayTo(goal)) {
            boolean clockwise = (from + 1) % WAYS == next % WAYS;
            commands.add(next / WAYS != from / WAYS ? Command.FORWARD : clockwise ? Command.RIGHT : Command.LEFT);
            from = next;
        }
        return commands;
    }

    private List<Integer> onward(int pose) {
        int square = pose / WAYS;
        if (!knowledge.isVisited(square)) {
            return List.of();
        }
        Direction facing = Lattice.WAYS.get(pose % WAYS);
        int ahead = lattice.beside(square, facing);
        return List.of(
                ahead == Cave.NOWHERE ? pose : pose(ahead, facing),
                pose(square, facing.left()),
                pose(square, facing.right()));
    }

    private static int pose(int square, Direction facing) {
        return WAYS * square + Lattice.WAYS.indexOf(facing);
    }

    @Override
    protected Optional<String> doubt(Command command, Proof proof) {
        int ahead = lattice.beside(here, now.facing());
        return !command.equals(Command.FORWARD) || ahead == Cave.NOWHERE || knowledge.isSafe(ahead)
                ? Optional.empty()
                : Optional.of(
                        "Nothing had ruled out " + knowledge.dangersIn(ahead) + " in " + lattice.nameOf(ahead) + ".");
    }

    @Override
    protected Proof newProof() {
        return new Proof(here, lattice::nameOf);
    }
}
