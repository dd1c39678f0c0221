package karst.wumpus.classic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import karst.wumpus.Command;
import karst.wumpus.Percept;
import karst.wumpus.Sense;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.Search;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.Adviser;
import karst.wumpus.engine.Proof;
import karst.wumpus.engine.Words;

/**
 * Takes the sure shot, or else walks to a room that is proven safe. Yob's caves are not fair, so when there is neither
 * it spends an arrow on a suspect, or else enters the room that is least likely to kill.
 */
final class ClassicAdviser extends Adviser {
    /** About how often a ride with the bats ends in death. */
    private static final double RISK_OF_RIDE = 0.15;

    /** A gamble that has led nowhere looks so much worse the next time, or the hunter might repeat it for ever. */
    private static final double RISK_OF_A_RUT = 0.05;

    private final Map<Integer, Integer> gambles = new HashMap<>();

    /** Of the rooms that have been visited. */
    private final Map<Integer, List<Integer>> exits = new HashMap<>();

    private final Hazard pits = new Hazard();
    private final Hazard bats = new Hazard();
    private final Search search = new Search(TunnelCave.HIGHEST_NUMBER + 1);
    private Scent scent = new Scent();
    private int here;
    private int arrows;

    ClassicAdviser(Percept first) {
        arrive(first);
    }

    @Override
    protected boolean learn(Command played, Percept now) {
        int named = played.rooms().get(0);
        boolean walked = played.verb() == Command.Verb.MOVE;
        boolean carried = walked && named != now.roomNumber();
        if (carried) {
            bats.findIn(named);
        }
        if (walked && !isSafe(named)) {
            gambles.merge(named, 1, Integer::sum);
        }
        // No percept tells of walking in on the wumpus. But it then flees next door, and so is smelled.
        boolean mayHaveBumped = !scent.isFree(named) && now.senses().contains(Sense.SMELL);
        if (!walked || carried || mayHaveBumped) {
            scent = new Scent();
        }
        return arrive(now);
    }

    private boolean arrive(Percept now) {
        here = now.roomNumber();
        arrows = now.arrows();
        if (exits.putIfAbsent(here, now.exits()) == null) {
            pits.count(here, now.exits(), Collections.frequency(now.senses(), Sense.DRAUGHT));
            bats.count(here, now.exits(), Collections.frequency(now.senses(), Sense.BATS));
        }
        return scent.sniff(here, now.exits(), now.senses().contains(Sense.SMELL));
    }

    @Override
    protected Plan plan() {
        List<Integer> suspects = scent.suspects();
        Optional<List<Command>> shot = suspects.isEmpty() ? Optional.empty() : shotAt(suspects.get(0), suspects.size());
        if (suspects.size() == 1 && shot.isPresent()) {
            return new Plan(shot.get(), true, suspects.get(0), this::whyLair);
        }
        int safe = search.nearest(here, this::walkableExits, room -> !scent.isSniffed(room) && isSafe(room));
        if (safe != Cave.NOWHERE) {
            return new Plan(moves(search.wayTo(safe)), true, safe, proof -> whySafe(safe, proof));
        }
        int gamble = search.flood(here, this::walkableExits)
                .filter(room -> !isWalkable(room))
                .boxed()
                .min(Comparator.comparingDouble(this::riskIn))
                .orElseThrow();
        if (shot.isPresent() && (arrows > 1 || riskIn(gamble) >= 1 - 1.0 / suspects.size())) {
            return new Plan(
                    shot.get(),
                    false,
                    suspects.get(0),
                    proof -> "No new room is proven safe, and the wumpus is in " + proof.cite(suspects, "or")
                            + ". An arrow risks less than a step.");
        }
        return new Plan(
                wayTo(gamble),
                false,
                gamble,
                proof -> "No new room is proven safe. The least risk is " + proof.cite(gamble) + ", which may hold "
                        + dangersIn(gamble) + ".");
    }

    /** Walks to where a suspect is in range and shoots. A guess is best made from where the wumpus cannot come. */
    private Optional<List<Command>> shotAt(int suspect, int suspects) {
        List<Integer> stands = search.flood(here, this::walkableExits)
                .filter(this::isWalkable)
                .boxed()
                .toList();
        Comparator<Integer> exposed =
                Comparator.comparing(room -> suspects > 1 && scent.smellyRooms().contains(room));
        for (int stand : stands.stream().sorted(exposed).toList()) {
            List<Integer> flight = search.wayTo(search.nearest(stand, this::knownExits, room -> room == suspect));
            if (!flight.isEmpty() && flight.size() <= ClassicRules.RANGE) {
                List<Command> commands = new ArrayList<>(wayTo(stand));
                commands.add(Command.shoot(flight));
                return Optional.of(commands);
            }
        }
        return Optional.empty();
    }

    private String whyLair(Proof proof) {
        int lair = scent.suspects().get(0);
        List<Integer> smelly = scent.smellyRooms();
        StringBuilder reason = new StringBuilder("The wumpus is in " + proof.cite(lair) + ": it is one tunnel from "
                + proof.cite(smelly, "and") + ", and no other room is left.");
        for (int rival : knownExits(smelly.get(0))) {
            int witness = scent.witnessFor(rival);
            if (witness != Cave.NOWHERE && witness != rival) {
                reason.append(" Were it in " + proof.cite(rival) + ", then " + proof.cite(witness) + " would smell.");
            }
        }
        return reason.toString();
    }

    private String whySafe(int room, Proof proof) {
        int sniffer = scent.witnessFor(room);
        List<Integer> witnesses = new ArrayList<>(sniffer == Cave.NOWHERE ? scent.smellyRooms() : List.of(sniffer));
        if (exits.containsKey(room)) {
            return "The wumpus may have moved, so sniff again in " + proof.cite(room)
                    + ". It is not there, by the air in " + proof.cite(witnesses, "and") + ".";
        }
        witnesses.addAll(List.of(pits.witnessFor(room), bats.witnessFor(room)));
        return Words.sentence(proof.cite(room) + " is safe: the warnings in "
                + proof.cite(new LinkedHashSet<>(witnesses), "and") + " leave no wumpus, pit or bats for it");
    }

    private String dangersIn(int room) {
        return Words.listed(
                Stream.of(
                                scent.isFree(room) ? "" : "the wumpus",
                                pits.isFree(room) ? "" : "a pit",
                                bats.isFree(room) ? "" : "bats")
                        .filter(danger -> !danger.isEmpty())
                        .toList(),
                "or");
    }

    /** Walking in on the wumpus kills one time in four. */
    private double riskIn(int room) {
        double wumpus =
                scent.isFree(room) ? 0 : 0.25 / Math.max(1, scent.suspects().size());
        return wumpus
                + pits.chanceIn(room)
                + RISK_OF_RIDE * bats.chanceIn(room)
                + RISK_OF_A_RUT * gambles.getOrDefault(room, 0);
    }

    private boolean isSafe(int room) {
        return scent.isFree(room) && pits.isFree(room) && bats.isFree(room);
    }

    private boolean isWalkable(int room) {
        return scent.isSniffed(room);
    }

    private List<Integer> knownExits(int room) {
        return exits.getOrDefault(room, List.of());
    }

    private List<Integer> walkableExits(int room) {
        return isWalkable(room) ? knownExits(room) : List.of();
    }

    private static List<Command> moves(List<Integer> rooms) {
        return rooms.stream().map(Command::move).toList();
    }

    /** A room may have become a lair since its visit. But the one before it then smells, and a walk stops at news. */
    @Override
    public List<Command> wayTo(int room) {
        List<Integer> suspects = scent.suspects();
        return moves(search.wayTo(search.nearest(
                here, from -> suspects.contains(from) ? List.of() : knownExits(from), any -> any == room)));
    }

    @Override
    public Optional<String> doubt(Command command) {
        List<Integer> rooms = command.rooms();
        if (command.verb() == Command.Verb.MOVE) {
            int room = rooms.get(0);
            return isSafe(room)
                    ? Optional.empty()
                    : Optional.of("Nothing had ruled out " + dangersIn(room) + " in room " + room + ".");
        }
        int from = here;
        for (int room : rooms) {
            if (!knownExits(from).contains(room)) {
                return Optional.of("You knew of no tunnel from room " + from + " to room " + room + ".");
            }
            from = room;
        }
        return Optional.of(rooms.contains(here) ? "You aimed at your own room." : "That shot was not sure to hit.");
    }

    @Override
    protected Proof newProof() {
        return new Proof(here, room -> "room " + room);
    }
}
