package karst.wumpus.pack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import karst.text.Texts;
import karst.wumpus.cave.Cave;
import karst.wumpus.engine.Proof;

/** Puts {@link Inference}s into plain words. */
final class PackExplainer {
    /** More rooms than this are counted, and not named. */
    private static final int MOST_NAMED = 3;

    private PackExplainer() {}

    /** Tells why a room is safe or holds a wumpus, which the last of some inferences proves. */
    static String why(List<Inference> chain, int target, Proof proof) {
        String steps = chain.stream()
                .map(step -> Texts.sentence(explain(step, target, proof)))
                .collect(Collectors.joining(" "));
        boolean isSafe = Board.has(chain.get(chain.size() - 1).safe(), target);
        return isSafe ? steps + " So " + proof.cite(target) + " is safe." : steps;
    }

    /** States the rule behind the hardest of some inferences. */
    static String principleOf(List<Inference> chain) {
        String rule = switch (chain.stream()
                .mapToInt(step -> step.clues().size())
                .max()
                .orElse(0)) {
            case 1 -> "A number with just as many closed rooms within two doors has a wumpus in each.";
            case 2 -> "Compare two numbers. Their difference must lie in the rooms that they do not share.";
            default -> "Add two numbers, and compare the sum with a third. Which rooms can make up the difference?";
        };
        boolean usesCount =
                chain.stream().anyMatch(step -> step.clues().stream().anyMatch(clue -> clue.source() == Cave.NOWHERE));
        return rule
                + (usesCount ? " The count of the wumpuses left is such a number too." : "")
                + (chain.size() > 1 ? " Take what that proves to the next." : "");
    }

    /** Returns text such as {@code the 2 in room 3,4}. */
    static String nameOf(Clue clue, Proof proof) {
        String name = clue.source() == Cave.NOWHERE
                ? "the count of " + clue.number()
                : "the " + clue.number() + " in " + proof.cite(clue.source());
        return clue.count() == clue.number() ? name : name + " (less " + (clue.number() - clue.count()) + " found)";
    }

    private static String explain(Inference inference, int target, Proof proof) {
        if (inference.clues().size() == 1) {
            Clue clue = inference.clues().get(0);
            return nameOf(clue, proof)
                    + (clue.count() == 0
                            ? " needs no more, so its other rooms are safe"
                            : " can only mean " + named(clue.rooms(), "and", proof));
        }
        return Difference.of(inference)
                .map(difference -> explain(difference, Board.has(inference.wumpuses(), target), proof))
                .orElseGet(() -> byContradiction(inference, target, proof));
    }

    private static String explain(Difference difference, boolean isAboutSurplus, Proof proof) {
        String greater = namesOf(difference.greater(), proof, " plus ");
        String lesser = namesOf(difference.lesser(), proof, " plus ");
        if (difference.surplus() == 0) {
            return "all that " + greater + " counts is also counted by " + lesser
                    + ", which leaves none for its other rooms";
        }
        return greater + " is " + difference.size() + " more than " + lesser + ". Only "
                + named(difference.surplus(), "and", proof) + " can make up for that"
                + (isAboutSurplus ? "" : ", and only if the lesser side's own rooms are empty");
    }

    /** The clue that fails is one that does not speak of the supposed rooms, if there is such a one. */
    private static String byContradiction(Inference inference, int target, Proof proof) {
        long supposed = Board.has(inference.proved(), target) ? 1L << target : inference.proved();
        List<String> cases = new ArrayList<>();
        if ((supposed & inference.safe()) != 0) {
            cases.add(named(supposed & inference.safe(), "or", proof) + " held a wumpus");
        }
        if ((supposed & inference.wumpuses()) != 0) {
            cases.add(named(supposed & inference.wumpuses(), "or", proof) + " were empty");
        }
        List<Clue> clues = new ArrayList<>(inference.clues());
        clues.sort(Comparator.comparing(clue -> (clue.rooms() & supposed) == 0));
        Clue failing = clues.remove(clues.size() - 1);
        return "if " + String.join(", or ", cases) + ", " + namesOf(clues, proof, " and ")
                + " would leave no way to meet " + nameOf(failing, proof);
    }

    private static String namesOf(List<Clue> clues, Proof proof, String joint) {
        return clues.stream().map(clue -> nameOf(clue, proof)).collect(Collectors.joining(joint));
    }

    private static String named(long rooms, String conjunction, Proof proof) {
        List<Integer> listed = Board.roomsOf(rooms);
        String names = proof.cite(listed, conjunction);
        return listed.size() <= MOST_NAMED
                ? names
                : (conjunction.equals("or") ? "any of " : "") + listed.size() + " rooms";
    }
}
