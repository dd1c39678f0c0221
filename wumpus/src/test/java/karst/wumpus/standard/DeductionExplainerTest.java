package karst.wumpus.standard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import karst.generate.Dice;
import karst.wumpus.PlainFairness;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.RoomSet;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Proof;
import org.junit.jupiter.api.Test;

/** Reads the reasons as a player would, and checks each claim against the real cave. */
class DeductionExplainerTest {
    private static final String ROOM = "room #(\\d+)";

    private final Set<String> claimsMet = new HashSet<>();
    private final Set<String> claimsKnown = new HashSet<>();
    private Level level;
    private Set<Integer> visited;
    private ExploredMap explored;
    private String unread;

    @Test
    void everyClaimAboutASafeRoomIsTrue() {
        inRandomPositions((deductions, explainer) -> level.cave()
                .rooms()
                .filter(room -> !visited.contains(room) && deductions.isSafe(room))
                .forEach(room -> checkSafe(room, explainer.whySafe(room, newProof()))));
    }

    @Test
    void everyClaimAboutTheLairIsTrueAndTogetherTheyProveIt() {
        inRandomPositions((deductions, explainer) -> {
            if (deductions.provenLair() != Cave.NOWHERE) {
                checkLair(explainer.whyLair(deductions.provenLair(), newProof()));
            }
        });
    }

    private void inRandomPositions(BiConsumer<Deductions, DeductionExplainer> check) {
        for (int seed = 0; seed < 3_000; seed++) {
            Dice dice = new Dice(seed);
            level = Positions.anyLevel(5, 4, seed % 2, dice);
            visited = Positions.walk(level, seed % 3, dice);
            explored = Positions.chartOf(level, visited);
            level.bats().stream().limit(seed % 3).forEach(explored::meetBatsIn);
            Deductions deductions = new Deductions(explored);
            check.accept(deductions, new DeductionExplainer(explored, deductions));
        }
        assertThat(claimsMet).isNotEmpty().isEqualTo(claimsKnown);
    }

    private static Proof newProof() {
        return new Proof(Cave.NOWHERE, room -> "room #" + room);
    }

    private void checkSafe(int room, String reason) {
        unread = reason.toLowerCase(Locale.ROOT);
        claim(ROOM + " is safe: ", (safe, same) -> safe == room && level.isEmpty(room));
        claim(
                "it is only one door from @, which does not smell.",
                (clean, same) -> isClean(clean) && hasDoor(clean, room));
        claim(
                "it is only two doors from @, which does not smell.",
                (clean, same) -> isClean(clean) && !hasDoor(clean, room) && isSeenNear(clean, room));
        claim(
                "a wumpus there would not explain the smell in @, which is more than two doors from it.",
                (smelly, same) -> isSmelly(smelly) && !mightReach(smelly, room, Set.of()));
        Set<Integer> shut = shutRooms();
        claim(
                "a wumpus there would not explain the smell in @\\.",
                (smelly, same) -> isSmelly(smelly) && !shut.isEmpty() && !mightReach(smelly, room, shut));
        claim(
                "a pit there would make a draught in @, and there is none.",
                (calm, same) -> clears(calm, room, level.pits()));
        claim("bats there would rustle in @, and it is quiet.", (quiet, same) -> clears(quiet, room, level.bats()));
        if (unread.contains("no draught or rustle warns of it.")) {
            assertThat(explored.entranceWith(ExploredMap.DRAUGHT | ExploredMap.RUSTLE, room))
                    .isEqualTo(Cave.NOWHERE);
            unread = unread.replace("no draught or rustle warns of it.", "");
        }
        assertThat(unread).as(reason).isBlank();
    }

    private void checkLair(String reason) {
        unread = reason.toLowerCase(Locale.ROOT);
        Set<Integer> excused = new HashSet<>(visited);
        claim(
                "if it were in @, @ would smell.",
                (rival, clean) -> excused.add(rival) && isClean(clean) && isSeenNear(clean, rival));
        claim("@ has bats, so it is not there.", (roost, same) -> excused.add(roost) && explored.isRoost(roost));
        Set<Integer> shut = shutRooms();
        claim("the wumpus is in @: no other unexplored room fits the smell in", (lair, same) -> lair == level.lair());
        List<Integer> smells = Pattern.compile(ROOM)
                .matcher(unread)
                .results()
                .map(name -> Integer.valueOf(name.group(1)))
                .toList();

        assertThat(smells).as(reason).isNotEmpty().allMatch(this::isSmelly);
        assertThat(level.cave()
                        .rooms()
                        .filter(room -> !excused.contains(room))
                        .filter(room -> smells.stream().allMatch(smelly -> mightReach(smelly, room, shut))))
                .as(reason)
                .containsExactly(level.lair());
    }

    private Set<Integer> shutRooms() {
        Set<Integer> shut = new HashSet<>();
        claim(
                "the smell cannot come through @, or @ would smell too.",
                (between, clean) -> shut.add(between) && isClean(clean) && hasDoor(clean, between));
        return shut;
    }

    /** Checks and strikes out each sentence of a form, in which @ is a room. The test gets its first and last room. */
    private void claim(String form, BiPredicate<Integer, Integer> isTrue) {
        claimsKnown.add(form);
        unread = Pattern.compile(form.replace("@", ROOM)).matcher(unread).replaceAll(claim -> {
            claimsMet.add(form);
            assertThat(isTrue.test(Integer.valueOf(claim.group(1)), Integer.valueOf(claim.group(claim.groupCount()))))
                    .as(claim.group())
                    .isTrue();
            return "";
        });
    }

    /** Tells whether two doors could join two rooms, if every unseen wall were a door but those of some rooms. */
    private boolean mightReach(int smelly, int room, Set<Integer> shut) {
        return hasDoor(smelly, room)
                || level.cave().exits(smelly).stream()
                        .anyMatch(between -> visited.contains(between)
                                ? hasDoor(between, room)
                                : !shut.contains(between)
                                        && level.grid().lattice().distance(between, room) == 1);
    }

    private boolean isSeenNear(int from, int room) {
        return hasDoor(from, room)
                || level.cave().exits(from).stream().anyMatch(next -> visited.contains(next) && hasDoor(next, room));
    }

    private boolean clears(int witness, int room, RoomSet hazards) {
        return visited.contains(witness) && hasDoor(witness, room) && level.countBeside(witness, hazards) == 0;
    }

    private boolean hasDoor(int from, int to) {
        return level.cave().exits(from).contains(to);
    }

    private boolean isClean(int room) {
        return visited.contains(room) && !isSmelly(room);
    }

    private boolean isSmelly(int room) {
        return visited.contains(room)
                && PlainFairness.withinTwoDoors(level.cave(), level.lair()).contains(room);
    }
}
