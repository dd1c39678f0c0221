package karst.wumpus.standard;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import karst.text.Texts;
import karst.wumpus.cave.Cave;
import karst.wumpus.engine.Proof;

/** Puts {@link Deductions} into plain words. */
final class DeductionExplainer {
    private final ExploredMap explored;
    private final Deductions deductions;

    DeductionExplainer(ExploredMap explored, Deductions deductions) {
        this.explored = explored;
        this.deductions = deductions;
    }

    /** Tells why a room is safe. It speaks of a hazard only where some sign might make the player wonder. */
    String whySafe(int room, Proof proof) {
        String reason = Texts.sentence(proof.cite(room) + " is safe: " + whyNoWumpus(room, proof));
        if (explored.entranceWith(ExploredMap.DRAUGHT, room) != Cave.NOWHERE) {
            reason += " A pit there would make a draught in "
                    + proof.cite(explored.entranceWithout(ExploredMap.DRAUGHT, room)) + ", and there is none.";
        }
        if (explored.entranceWith(ExploredMap.RUSTLE, room) != Cave.NOWHERE) {
            reason += " Bats there would rustle in " + proof.cite(explored.entranceWithout(ExploredMap.RUSTLE, room))
                    + ", and it is quiet.";
        }
        if (explored.hasMetHazard()
                && explored.entranceWith(ExploredMap.DRAUGHT | ExploredMap.RUSTLE, room) == Cave.NOWHERE) {
            reason += " No draught or rustle warns of it.";
        }
        return reason;
    }

    /** Tells what warned against a step from one room into another. */
    String whyDoubtful(int room, int from, Proof proof) {
        String name = explored.lattice().nameOf(room);
        if (deductions.provenLair() == room) {
            return "You could have known that the wumpus was in " + name + ".";
        }
        String sign = !deductions.isFreeOfPit(room) ? "draught" : deductions.mayHoldWumpus(room) ? "smell" : "rustle";
        return "The " + sign + " in " + proof.cite(from) + " was a warning: nothing had ruled out " + dangersIn(room)
                + " in " + proof.cite(room) + ".";
    }

    /** Tells why a shot into a room could not hit. */
    String whyNotThere(int room, Proof proof) {
        String because =
                explored.isVisited(room) || explored.isRoost(room) ? "you had been there" : whyNoWumpus(room, proof);
        return "The wumpus could not have been in " + proof.cite(room) + ": " + because + ".";
    }

    private String whyNoWumpus(int room, Proof proof) {
        int clean = deductions.cleanRoomNear(room);
        if (clean != Cave.NOWHERE) {
            String doors = explored.exits(clean).contains(room) ? "one door" : "two doors";
            return "it is only " + doors + " from " + proof.cite(clean) + ", which does not smell";
        }
        int smelly = explored.smellyRooms().stream()
                .filter(each -> !deductions.explains(room, each))
                .findFirst()
                .orElseThrow();
        String unexplained = "a wumpus there would not explain the smell in " + proof.cite(smelly);
        List<Integer> shut = shutWays(smelly, room);
        if (shut.isEmpty()) {
            return unexplained + ", which is more than two doors from it";
        }
        return unexplained + ". "
                + shut.stream().map(between -> whyShut(between, proof)).collect(Collectors.joining(". "));
    }

    /** Returns the rooms through which an unseen door could carry a smell from a suspect, were it not for rule 3. */
    private List<Integer> shutWays(int smelly, int suspect) {
        return explored.exits(smelly).stream()
                .filter(between ->
                        !explored.isVisited(between) && explored.lattice().distance(between, suspect) == 1)
                .filter(between -> deductions.cleanRoomBeside(between) != Cave.NOWHERE)
                .toList();
    }

    private String whyShut(int between, Proof proof) {
        return "The smell cannot come through " + proof.cite(between) + ", or "
                + proof.cite(deductions.cleanRoomBeside(between)) + " would smell too";
    }

    /** Tells why the wumpus must be in a room, from as few smells as it takes. */
    String whyLair(int lair, Proof proof) {
        List<Integer> smells = new ArrayList<>();
        List<Integer> sources = List.of();
        while (smells.isEmpty() || suspectsAmong(sources) > 1) {
            List<Integer> before = sources;
            IntFunction<List<Integer>> narrowed = smelly -> smells.isEmpty()
                    ? deductions.sourcesOf(smelly)
                    : before.stream()
                            .filter(room -> deductions.explains(room, smelly))
                            .toList();
            int best = Collections.min(
                    explored.smellyRooms(), Comparator.comparingLong(smelly -> suspectsAmong(narrowed.apply(smelly))));
            sources = narrowed.apply(best);
            smells.add(best);
        }
        StringBuilder reason = new StringBuilder("The wumpus is in " + proof.cite(lair)
                + ": no other unexplored room fits the smell in " + proof.cite(smells, "and") + ".");
        sources.stream()
                .filter(room -> room != lair)
                .forEach(rival -> reason.append(' ').append(whyNot(rival, proof)));
        waysToRuleOut(smells)
                .forEach(between ->
                        reason.append(' ').append(whyShut(between, proof)).append('.'));
        return reason.toString();
    }

    /** Returns the rooms that rule 3 has to shut, lest a rival behind them fit all these smells. */
    private List<Integer> waysToRuleOut(List<Integer> smells) {
        return explored.exits(smells.get(0)).stream()
                .flatMap(between -> Stream.concat(Stream.of(between), explored.lattice().around(between).stream()))
                .filter(rival -> !explored.isVisited(rival))
                .map(rival -> waysToRuleOut(rival, smells))
                .flatMap(List::stream)
                .filter(new HashSet<>()::add)
                .toList();
    }

    private List<Integer> waysToRuleOut(int rival, List<Integer> smells) {
        return smells.stream()
                .filter(smelly -> !deductions.explains(rival, smelly))
                .map(smelly -> shutWays(smelly, rival))
                .min(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }

    private long suspectsAmong(List<Integer> rooms) {
        return rooms.stream().filter(deductions::isOpenToSuspicion).count();
    }

    private String whyNot(int rival, Proof proof) {
        return explored.isRoost(rival)
                ? Texts.sentence(proof.cite(rival) + " has bats, so it is not there")
                : "If it were in " + proof.cite(rival) + ", " + proof.cite(deductions.cleanRoomNear(rival))
                        + " would smell.";
    }

    /** Returns text such as "the wumpus or a pit". */
    String dangersIn(int room) {
        List<String> dangers = new ArrayList<>();
        if (deductions.mayHoldWumpus(room)) {
            dangers.add("the wumpus");
        }
        if (!deductions.isFreeOfPit(room)) {
            dangers.add("a pit");
        }
        if (explored.entranceWithout(ExploredMap.RUSTLE, room) == Cave.NOWHERE) {
            dangers.add("bats");
        }
        return Texts.listed(dangers, "or");
    }
}
