package karst.wumpus.pack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import karst.maze.Cell;
import karst.text.Texts;
import karst.wumpus.Command;
import karst.wumpus.Percept;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.DoorMask;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.Lattice;
import karst.wumpus.engine.Adviser;
import karst.wumpus.engine.Proof;

/**
 * The adviser for a pack. It plays the move with the shortest proof, and among those the nearest. The latest percept
 * says all that earlier ones did, so it keeps no other.
 */
final class PackAdviser extends Adviser {
    private final Lattice lattice;
    private final Board board;
    private long open;
    private List<Clue> clues = List.of();
    private int here;

    /** The inferences behind the latest plan, each after those that it rests on. */
    private List<Inference> chain = List.of();

    PackAdviser(Percept first) {
        lattice = new Lattice(first.width(), first.height());
        board = new Board(GridCaves.of(
                lattice.width(), lattice.height(), room -> DoorMask.of(first.doorsOf(lattice.cellOf(room)))));
        read(first);
    }

    @Override
    protected boolean learn(Command played, Percept now) {
        read(now);
        return true;
    }

    private void read(Percept now) {
        int[] numbers = new int[lattice.places()];
        now.open().forEach((room, number) -> {
            open |= 1L << lattice.roomAt(room);
            numbers[lattice.roomAt(room)] = number;
        });
        clues = board.cluesOf(open, room -> numbers[room], now.wumpuses());
        here = lattice.roomAt(now.room());
    }

    @Override
    protected Plan plan() {
        PackSolver solver = new PackSolver();
        List<Inference> earlier = new ArrayList<>();
        for (List<Inference> found = solver.round(clues); !found.isEmpty(); found = solver.round(clues)) {
            Optional<Inference> best = found.stream()
                    .filter(inference -> (inference.proved() & board.frontierOf(open)) != 0)
                    .min(Comparator.comparingInt((Inference inference) ->
                                    chainTo(inference, earlier).size())
                            .thenComparing(inference -> Difference.of(inference).isEmpty())
                            .thenComparingInt(inference -> lattice.distance(here, targetOf(inference))));
            if (best.isPresent()) {
                List<Inference> steps = chainTo(best.get(), earlier);
                int target = targetOf(best.get());
                chain = steps;
                return planFor(
                        target,
                        Board.has(best.get().wumpuses(), target),
                        true,
                        proof -> PackExplainer.why(steps, target, proof));
            }
            earlier.addAll(found);
        }
        chain = List.of();
        return withoutFewClues();
    }

    /** Only a cave that was not dealt can come to this. */
    private Plan withoutFewClues() {
        List<Integer> frontier = Board.roomsOf(board.frontierOf(open));
        for (int room : frontier) {
            if (!mayHold(room) || !mayLack(room)) {
                return planFor(room, mayHold(room), true, proof -> "Only so can all the numbers be met together.");
            }
        }
        return planFor(frontier.get(0), false, false, proof -> "The numbers prove no move, so this is a guess.");
    }

    private Plan planFor(int room, boolean shoots, boolean isSure, Function<Proof, String> reason) {
        Cell cell = lattice.cellOf(room);
        return new Plan(List.of(shoots ? Command.shoot(cell) : Command.enter(cell)), isSure, room, reason);
    }

    private int targetOf(Inference inference) {
        return Board.roomsOf(inference.proved() & board.frontierOf(open)).stream()
                .min(Comparator.comparingInt(room -> lattice.distance(here, room)))
                .orElseThrow();
    }

    /**
     * Returns the earlier inferences that proved what was subtracted from the clues of one, and so on; and then that
     * one.
     */
    private List<Inference> chainTo(Inference last, List<Inference> earlier) {
        Inference alone = Inference.from(last.clues().stream()
                .map(clue -> new Clue(clue.source(), clue.number(), clue.range()))
                .toList());
        if (Board.has(alone.proved(), targetOf(last))) {
            return List.of(alone);
        }
        List<Inference> steps = new ArrayList<>(List.of(last));
        long needed = subtractedFrom(last);
        for (int index = earlier.size() - 1; index >= 0; index--) {
            Inference step = earlier.get(index);
            if ((step.proved() & needed) != 0) {
                steps.add(0, step);
                needed = (needed & ~step.proved()) | subtractedFrom(step);
            }
        }
        return steps;
    }

    private static long subtractedFrom(Inference inference) {
        return inference.clues().stream()
                .mapToLong(clue -> clue.range() & ~clue.rooms())
                .reduce(0, (some, more) -> some | more);
    }

    @Override
    protected boolean isClue(int room) {
        return Board.has(open, room);
    }

    @Override
    protected String principleOf(Plan plan) {
        return PackExplainer.principleOf(chain);
    }

    @Override
    protected Optional<String> doubt(Command command, Proof proof) {
        int room = command.cell().map(lattice::roomAt).orElse(Cave.NOWHERE);
        boolean shoots = command.verb() == Command.Verb.SHOOT;
        if (room == Cave.NOWHERE
                || !Board.has(board.frontierOf(open), room)
                || !(shoots ? mayLack(room) : mayHold(room))) {
            return Optional.empty();
        }
        if (!(shoots ? mayHold(room) : mayLack(room))) {
            return Optional.of(
                    "The numbers proved that " + proof.cite(room) + (shoots ? " was empty." : " held a wumpus."));
        }
        Clue tightest = clues.stream()
                .filter(clue -> Board.has(clue.rooms(), room))
                .min(Comparator.comparingInt(Clue::size))
                .orElseThrow();
        long fitting =
                Board.roomsOf(tightest.rooms()).stream().filter(this::mayHold).count();
        return Optional.of(Texts.sentence(fitting + " rooms still fitted " + PackExplainer.nameOf(tightest, proof)));
    }

    private boolean mayHold(int room) {
        return PackSolver.canMeet(clues, 0, 1L << room);
    }

    private boolean mayLack(int room) {
        return PackSolver.canMeet(clues, 1L << room, 0);
    }

    @Override
    public List<Command> wayTo(int room) {
        return List.of();
    }

    @Override
    protected Proof newProof() {
        return new Proof(Cave.NOWHERE, lattice::nameOf);
    }
}
