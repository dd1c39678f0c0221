package karst.wumpus.standard;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Percept;
import karst.wumpus.Sense;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.DoorMask;
import karst.wumpus.cave.Lattice;
import karst.wumpus.cave.ReusableBfs;
import karst.wumpus.engine.Adviser;
import karst.wumpus.engine.Proof;

/**
 * The adviser for caves with doors. It takes the sure shot, or else walks to a room that is proven safe. In a fair cave
 * there is always one of the two, unless bats have dropped the hunter somewhere else.
 */
final class DoorAdviser extends Adviser {
    /** Once the wumpus has been smelled, a step towards it is worth this many steps of walking. */
    private static final int PULL_OF_SMELL = 2;

    // Rough chances of death, in hundredths, which only rank the guesses.
    private static final int RISK_OF_WUMPUS = 100;
    private static final int RISK_OF_PIT = 50;

    private final Lattice lattice;
    private final ExploredMap explored;
    private final Deductions deductions;
    private final DeductionExplainer explainer;
    private final ReusableBfs search;
    private int here;

    DoorAdviser(Percept first) {
        lattice = new Lattice(first.width(), first.height());
        explored = new ExploredMap(lattice);
        deductions = new Deductions(explored);
        explainer = new DeductionExplainer(explored, deductions);
        search = new ReusableBfs(lattice.places());
        arrive(first);
    }

    @Override
    protected boolean learn(Command played, Percept now) {
        int entered = lattice.behind(here, played.way().orElseThrow());
        boolean isNew = arrive(now);
        if (entered != here) {
            explored.meetBatsIn(entered);
        }
        return isNew || entered != here;
    }

    private boolean arrive(Percept now) {
        here = lattice.roomAt(now.room());
        if (explored.isVisited(here)) {
            return false;
        }
        List<Sense> senses = now.senses();
        explored.visit(
                here,
                DoorMask.of(now.doors()),
                senses.contains(Sense.SMELL),
                senses.contains(Sense.DRAUGHT),
                senses.contains(Sense.BATS));
        return true;
    }

    @Override
    protected Plan plan() {
        int lair = deductions.provenLair();
        List<Command> toLair = lair == Cave.NOWHERE ? List.of() : wayTo(lair);
        if (!toLair.isEmpty()) {
            return new Plan(endingInShot(toLair), true, lair, proof -> explainer.whyLair(lair, proof));
        }
        int safe = bestSafeRoom();
        if (safe != Cave.NOWHERE) {
            return new Plan(wayTo(safe), true, safe, proof -> explainer.whySafe(safe, proof));
        }
        return guess();
    }

    @Override
    protected boolean isClue(int room) {
        return explored.isVisited(room);
    }

    @Override
    protected String principleOf(Plan plan) {
        if (plan.isShot()) {
            return "The wumpus is within two doors of every smell, and of no clean room. Only one room is left.";
        }
        return deductions.isNearCleanRoom(plan.target())
                ? "A room that does not smell has no wumpus within two doors."
                : "The wumpus is within two doors of every smell, so a room that is too far from one is safe.";
    }

    private int bestSafeRoom() {
        IntPredicate isSafe = room -> !explored.isVisited(room) && deductions.isSafe(room);
        if (explored.smellyRooms().isEmpty()) {
            return search.nearest(here, explored::exits, isSafe);
        }
        int smell = explored.smellyRooms().get(0);
        return cheapest(isSafe, room -> search.stepsTo(room) + PULL_OF_SMELL * lattice.distance(room, smell));
    }

    /** Finds the best of the rooms that pass a test. A room must cost at least the steps to it. */
    private int cheapest(IntPredicate wanted, IntUnaryOperator cost) {
        int[] best = {Cave.NOWHERE};
        search.nearest(here, explored::exits, room -> {
            int toBeat = best[0] == Cave.NOWHERE ? Integer.MAX_VALUE : cost.applyAsInt(best[0]);
            if (wanted.test(room) && cost.applyAsInt(room) < toBeat) {
                best[0] = room;
            }
            return search.stepsTo(room) >= toBeat;
        });
        return best[0];
    }

    private Plan guess() {
        int suspects = Math.max(1, deductions.suspects().size());
        IntUnaryOperator risk = room -> (deductions.mayHoldWumpus(room) ? RISK_OF_WUMPUS / suspects : 0)
                + (deductions.isFreeOfPit(room) ? 0 : RISK_OF_PIT);
        int room = cheapest(
                any -> !explored.isVisited(any), any -> risk.applyAsInt(any) * lattice.places() + search.stepsTo(any));
        return new Plan(
                wayTo(room),
                false,
                room,
                proof -> "No new room in reach is proven safe. The least risk is " + proof.cite(room)
                        + (explored.isRoost(room)
                                ? ", which has bats"
                                : ", which may hold " + explainer.dangersIn(room))
                        + ".");
    }

    private static List<Command> endingInShot(List<Command> way) {
        List<Command> commands = new ArrayList<>(way);
        Command last = commands.remove(commands.size() - 1);
        commands.add(Command.shoot(last.way().orElseThrow()));
        return commands;
    }

    @Override
    public List<Command> wayTo(int room) {
        List<Command> commands = new ArrayList<>();
        int from = here;
        for (int next : search.wayTo(search.nearest(here, explored::exits, any -> any == room))) {
            commands.add(Command.move(lattice.wayBetween(from, next)));
            from = next;
        }
        return commands;
    }

    @Override
    protected Optional<String> doubt(Command command, Proof proof) {
        Optional<Direction> door = command.way().filter(explored.doors(here)::contains);
        if (door.isEmpty()) {
            return Optional.empty();
        }
        int room = lattice.behind(here, door.get());
        if (command.verb() == Command.Verb.MOVE) {
            return explored.isVisited(room) || deductions.isSafe(room)
                    ? Optional.empty()
                    : Optional.of(explainer.whyDoubtful(room, here, proof));
        }
        if (!deductions.mayHoldWumpus(room)) {
            return Optional.of(explainer.whyNotThere(room, proof));
        }
        return suspectsLeft();
    }

    @Override
    public Optional<String> odds(Command command) {
        boolean mayMeetIt = command.way()
                .filter(door ->
                        explored.doors(here).contains(door) && deductions.mayHoldWumpus(lattice.behind(here, door)))
                .isPresent();
        return suspectsLeft().filter(any -> mayMeetIt).or(() -> super.odds(command));
    }

    @Override
    protected boolean isProvedByCounts(Command command, int pits, int bats) {
        if (!explored.hasMetHazard()) {
            return false;
        }
        int room = lattice.behind(here, command.way().orElseThrow());
        HazardCounts counts = new HazardCounts(explored, deductions, room, pits, bats);
        return command.verb() == Command.Verb.MOVE ? counts.provesSafe() : counts.provesLair();
    }

    private Optional<String> suspectsLeft() {
        int suspects = deductions.suspects().size();
        String rooms = suspects == 2 ? "either of two rooms" : "any of " + suspects + " rooms";
        return suspects < 2 ? Optional.empty() : Optional.of("The wumpus could still have been in " + rooms + ".");
    }

    @Override
    protected Proof newProof() {
        return new Proof(here, lattice::nameOf);
    }
}
