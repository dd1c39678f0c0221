package karst.wumpus.classic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import karst.text.Texts;
import karst.wumpus.Command;
import karst.wumpus.Percept;
import karst.wumpus.Sense;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.ReusableBfs;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.Adviser;
import karst.wumpus.engine.Proof;

/**
 * The adviser for the classic rules. It takes the sure shot, or else walks to a room that is proven safe. Yob's caves
 * are not fair, so when there is neither it spends an arrow on a suspect, or else enters the room that is least likely
 * to kill.
 */
final class ClassicAdviser extends Adviser {
    /** About how often a ride with the bats ends in death. */
    private static final double RISK_OF_RIDE = 0.15;

    /** A gamble that has led nowhere looks so much worse the next time, or the hunter might repeat it for ever. */
    private static final double RISK_OF_A_RUT = 0.05;

    private final Map<Integer, Integer> gambles = new HashMap<>();

    /** Of the rooms that have been visited. */
    private final Map<Integer, List<Integer>> exits = new HashMap<>();

    private final HazardBelief pits = new HazardBelief("draught");
    private final HazardBelief bats = new HazardBelief("rustle");
    private final ReusableBfs search = new ReusableBfs(TunnelCave.HIGHEST_NUMBER + 1);
    private WumpusBelief wumpus = new WumpusBelief();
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
            pits.ruleOutIn(named);
        }
        if (walked && !isSafe(named)) {
            gambles.merge(named, 1, Integer::sum);
        }
        // No percept tells of walking in on the wumpus. But it then flees next door, and so is smelled.
        boolean mayHaveBumped = !wumpus.isFree(named) && now.senses().contains(Sense.SMELL);
        if (!walked || carried || mayHaveBumped) {
            wumpus = new WumpusBelief();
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
        return wumpus.sniff(here, now.exits(), now.senses().contains(Sense.SMELL));
    }

    @Override
    protected Plan plan() {
        List<Integer> suspects = wumpus.suspects();
        Optional<List<Command>> shot = suspects.isEmpty() ? Optional.empty() : shotAt(suspects.get(0), suspects.size());
        if (suspects.size() == 1 && shot.isPresent()) {
            return new Plan(shot.get(), true, suspects.get(0), this::whyLair);
        }
        int safe = search.nearest(here, this::walkableExits, room -> !wumpus.isSniffed(room) && isSafe(room));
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
                            + ". A shot at " + proof.cite(suspects.get(0)) + " is the best bet.");
        }
        if (pits.isFound(gamble)) {
            return new Plan(
                    shotAt(gamble, 1).orElseThrow(),
                    false,
                    gamble,
                    proof -> "No new room is proven safe, and " + proof.cite(gamble)
                            + " has a pit. A shot wakes the wumpus, which may then come within reach.");
        }
        return new Plan(
                wayTo(gamble),
                false,
                gamble,
                proof -> "No new room is proven safe. The least risk is " + proof.cite(gamble) + ", which "
                        + (bats.isFound(gamble) ? "has bats" : "may hold " + dangersIn(gamble)) + ".");
    }

    @Override
    protected boolean isClue(int room) {
        return exits.containsKey(room);
    }

    @Override
    protected String principleOf(Plan plan) {
        return plan.isShot()
                ? "The wumpus is one tunnel from every smell, and from no clean room. Only one room is left."
                : "A danger is sensed one tunnel away, so where a warning is missing or explained, the way on is safe.";
    }

    /** Walks to where a suspect is in range and shoots. A guess is best made from where the wumpus cannot come. */
    private Optional<List<Command>> shotAt(int suspect, int suspects) {
        List<Integer> stands = search.flood(here, this::walkableExits)
                .filter(this::isWalkable)
                .boxed()
                .toList();
        Comparator<Integer> exposed = Comparator.comparing(
                room -> suspects > 1 && wumpus.smellyRooms().contains(room));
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
        int lair = wumpus.suspects().get(0);
        List<Integer> smelly = wumpus.smellyRooms();
        StringBuilder reason = new StringBuilder("The wumpus is in " + proof.cite(lair)
                + ": no other room fits the smell in " + proof.cite(smelly, "and") + ".");
        for (int rival : knownExits(smelly.get(0))) {
            int witness = wumpus.witnessFor(rival);
            if (witness != Cave.NOWHERE && witness != rival) {
                reason.append(" If it were in " + proof.cite(rival) + ", " + proof.cite(witness) + " would smell.");
            }
        }
        return reason.toString();
    }

    private String whySafe(int room, Proof proof) {
        Map<Integer, List<String>> lacking = new LinkedHashMap<>();
        List<String> traced = new ArrayList<>();
        int sniffer = wumpus.witnessFor(room);
        if (sniffer == Cave.NOWHERE) {
            traced.add("the wumpus is in " + proof.cite(wumpus.suspects(), "or"));
        } else {
            lacking.put(sniffer, new ArrayList<>(List.of("smell")));
        }
        boolean isNew = !exits.containsKey(room);
        for (HazardBelief hazard : isNew ? List.of(pits, bats) : List.<HazardBelief>of()) {
            int witness = hazard.witnessFor(room);
            List<Integer> causes =
                    knownExits(witness).stream().filter(hazard::isFound).toList();
            if (causes.isEmpty()) {
                lacking.computeIfAbsent(witness, any -> new ArrayList<>()).add(hazard.warning());
            } else {
                traced.add("the " + hazard.warning() + " in " + proof.cite(witness) + " comes from "
                        + proof.cite(causes, "and"));
            }
        }
        List<String> neighbours = new ArrayList<>();
        lacking.forEach((witness, warnings) ->
                neighbours.add("from " + proof.cite(witness) + ", which has no " + Texts.listed(warnings, "or")));
        if (!neighbours.isEmpty()) {
            traced.add(0, "it is one tunnel " + String.join(", and ", neighbours));
        }
        String safe = Texts.sentence(proof.cite(room) + " is safe: " + String.join("; ", traced));
        return isNew ? safe : "The wumpus may have moved, so sniff again. " + safe;
    }

    private String dangersIn(int room) {
        return Texts.listed(
                Stream.of(
                                wumpus.isFree(room) ? "" : "the wumpus",
                                pits.isFree(room) ? "" : "a pit",
                                bats.isFree(room) ? "" : "bats")
                        .filter(danger -> !danger.isEmpty())
                        .toList(),
                "or");
    }

    /** Walking in on the wumpus kills one time in four. */
    private double riskIn(int room) {
        double eaten =
                wumpus.isFree(room) ? 0 : 0.25 / Math.max(1, wumpus.suspects().size());
        return eaten
                + pits.chanceIn(room)
                + RISK_OF_RIDE * bats.chanceIn(room)
                + RISK_OF_A_RUT * gambles.getOrDefault(room, 0);
    }

    private boolean isSafe(int room) {
        return wumpus.isFree(room) && pits.isFree(room) && bats.isFree(room);
    }

    private boolean isWalkable(int room) {
        return wumpus.isSniffed(room);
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
        List<Integer> suspects = wumpus.suspects();
        return moves(search.wayTo(search.nearest(
                here, from -> suspects.contains(from) ? List.of() : knownExits(from), any -> any == room)));
    }

    @Override
    protected Optional<String> doubt(Command command, Proof proof) {
        List<Integer> rooms = command.rooms();
        if (rooms.isEmpty() || ClassicRules.flawInAim(rooms).isPresent()) {
            return Optional.empty();
        }
        return command.verb() == Command.Verb.MOVE ? doubtStep(rooms.get(0)) : doubtShot(rooms);
    }

    @Override
    protected boolean isProvedByCounts(Command command, int allPits, int allBats) {
        int room = command.rooms().get(0);
        return command.verb() == Command.Verb.MOVE
                && wumpus.isFree(room)
                && pits.isFree(room, allPits)
                && bats.isFree(room, allBats);
    }

    private Optional<String> doubtStep(int room) {
        if (isSafe(room) || !knownExits(here).contains(room)) {
            return Optional.empty();
        }
        return Optional.of("Nothing had ruled out " + dangersIn(room) + " in room " + room + ".");
    }

    private Optional<String> doubtShot(List<Integer> rooms) {
        Set<Integer> unhit = new HashSet<>(wumpus.suspects());
        int from = here;
        for (int room : rooms) {
            if (!knownExits(from).contains(room)) {
                return Optional.of("You knew of no tunnel from room " + from + " to room " + room + ".");
            }
            if (room == here) {
                return Optional.of("You aimed at your own room.");
            }
            if (unhit.remove(room) && unhit.isEmpty()) {
                return Optional.empty();
            }
            from = room;
        }
        return Optional.of("The wumpus could have been elsewhere.");
    }

    @Override
    protected Proof newProof() {
        return new Proof(here, room -> "room " + room);
    }
}
