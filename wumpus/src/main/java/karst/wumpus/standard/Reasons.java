package karst.wumpus.standard;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import karst.wumpus.cave.Cave;
import karst.wumpus.engine.Proof;
import karst.wumpus.engine.Words;

/** Puts {@link Deductions} into plain words. */
final class Reasons {
    private final Chart chart;
    private final Deductions deductions;

    Reasons(Chart chart, Deductions deductions) {
        this.chart = chart;
        this.deductions = deductions;
    }

    /** Tells why a room is safe. It speaks of a hazard only where some sign might make the player wonder. */
    String whySafe(int room, Proof proof) {
        String reason = Words.sentence(proof.cite(room) + " is safe: " + whyNoWumpus(room, proof));
        if (chart.entranceWith(Chart.DRAUGHT, room) != Cave.NOWHERE) {
            reason += " A pit there would make a draught in " + proof.cite(chart.entranceWithout(Chart.DRAUGHT, room))
                    + ", and there is none.";
        }
        if (chart.entranceWith(Chart.RUSTLE, room) != Cave.NOWHERE) {
            reason += " Bats there would rustle in " + proof.cite(chart.entranceWithout(Chart.RUSTLE, room))
                    + ", and it is quiet.";
        }
        return reason;
    }

    private String whyNoWumpus(int room, Proof proof) {
        int clean = deductions.cleanRoomNear(room);
        if (clean != Cave.NOWHERE) {
            String doors = chart.exits(clean).contains(room) ? "one door" : "two doors";
            return "it is only " + doors + " from " + proof.cite(clean) + ", which does not smell";
        }
        int smelly = chart.smellyRooms().stream()
                .filter(each -> !deductions.explains(room, each))
                .findFirst()
                .orElseThrow();
        String unexplained = "a wumpus there would not explain the smell in " + proof.cite(smelly);
        for (int between : chart.exits(smelly)) {
            if (!chart.isVisited(between) && chart.lattice().distance(between, room) == 1) {
                return unexplained + ". Had the smell come through " + proof.cite(between) + ", then "
                        + proof.cite(deductions.cleanRoomBeside(between)) + " would smell too";
            }
        }
        return unexplained + ", which is more than two doors from it";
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
                    chart.smellyRooms(), Comparator.comparingLong(smelly -> suspectsAmong(narrowed.apply(smelly))));
            sources = narrowed.apply(best);
            smells.add(best);
        }
        StringBuilder reason = new StringBuilder("The wumpus is in " + proof.cite(lair) + ": ");
        List<Integer> rivals = sources.stream().filter(room -> room != lair).toList();
        reason.append(rivals.isEmpty() ? "no other room" : "it is the only room left that")
                .append(" can be within two doors of the smell in ")
                .append(proof.cite(smells, "and"))
                .append('.');
        rivals.forEach(rival -> reason.append(' ').append(whyNot(rival, proof)));
        return reason.toString();
    }

    private long suspectsAmong(List<Integer> rooms) {
        return rooms.stream().filter(deductions::isOpenToSuspicion).count();
    }

    private String whyNot(int rival, Proof proof) {
        return chart.isRoost(rival)
                ? Words.sentence(proof.cite(rival) + " belongs to the bats")
                : "Were it in " + proof.cite(rival) + ", then " + proof.cite(deductions.cleanRoomNear(rival))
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
        if (chart.entranceWithout(Chart.RUSTLE, room) == Cave.NOWHERE) {
            dangers.add("bats");
        }
        return Words.listed(dangers, "or");
    }
}
