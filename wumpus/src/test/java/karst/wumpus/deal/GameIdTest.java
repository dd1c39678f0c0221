package karst.wumpus.deal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import karst.generate.Dice;
import karst.wumpus.Drawn;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Settings;
import karst.wumpus.games.Dealer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameIdTest {
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final Settings STANDARD =
            new Settings(RuleBook.named("standard").orElseThrow());
    private static final Cave MAP = GridCaves.of(Drawn.map("....\n.#.."));

    private static Deal read(String id) {
        return GameId.read(id, Optional.empty());
    }

    private static void assertRefused(String id, String message) {
        assertThatIllegalArgumentException().as(id).isThrownBy(() -> read(id)).withMessageContaining(message);
    }

    /** Returns why an ID is refused once it has the right check character. */
    private static String refusalOf(String unchecked) {
        return DIGITS.chars()
                .mapToObj(check -> catchThrowable(() -> read(unchecked + (char) check)))
                .map(thrown ->
                        thrown instanceof IllegalArgumentException ? thrown.getMessage() : "not refused: " + thrown)
                .filter(message -> !message.contains("mistyped"))
                .findFirst()
                .orElse("mistyped");
    }

    @Property(tries = 500, seed = "7")
    void anyDealComesBackFromItsIdInAnyCase(@ForAll long seed, @ForAll long choices) {
        Dice dice = new Dice(choices);
        Settings settings = new Settings(dice.pick(RuleBook.ALL));
        for (Option option : Option.values()) {
            if (settings.rules().defaults().containsKey(option) && dice.nextInt(2) == 0) {
                settings = settings.with(option, anyValueOf(option, dice));
            }
        }
        Deal deal = new Deal(settings, seed);

        assertThat(read(deal.id())).isEqualTo(deal);
        assertThat(read(" " + deal.id().toLowerCase(Locale.ROOT) + "\n")).isEqualTo(deal);
    }

    private static int anyValueOf(Option option, Dice dice) {
        return switch (option) {
            case WIDTH, HEIGHT, ARROWS -> 1 + dice.nextInt(1_000);
            case PITS, BATS -> dice.pick(List.of(0, 2, 37, 1_000_000));
            case DIFFICULTY -> dice.nextInt(3);
            case CAVE -> dice.nextInt(7);
            case ROOMS -> 10 + dice.nextInt(241);
            case TUNNELS -> 2 + dice.nextInt(24);
        };
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, -1, 15, 31, 32, 15L << 30, Long.MAX_VALUE, Long.MIN_VALUE})
    void extremeSeedComesBack(long seed) {
        assertThat(read(new Deal(STANDARD, seed).id()).seed()).isEqualTo(seed);
    }

    @Test
    void choosingADefaultLeavesTheIdAsItIs() {
        assertThat(Dealer.standard().pits(3).pits(0).size(8, 6).idOf(5))
                .isEqualTo(Dealer.standard().idOf(5));
    }

    @Test
    void lookalikeLettersAndDashesAreForgiven() {
        Deal deal = new Deal(STANDARD.with(Option.WIDTH, 10), 1_024);

        assertThat(read(deal.id().replace('1', 'l').replace('0', 'O').replace('-', '\u2013')))
                .isEqualTo(deal);
    }

    /** The check is a sum modulo 31, to which 0 and Z are the same. */
    @Test
    void wrongOrSwappedCharactersAreCaught() {
        String id = Dealer.standard().size(12, 9).pits(2).idOf(987_654_321);
        for (int at = 0; at < id.length(); at++) {
            for (char typed : DIGITS.toCharArray()) {
                if (typed != id.charAt(at) && !Set.of(typed, id.charAt(at)).equals(Set.of('0', 'Z'))) {
                    assertRefused(id.substring(0, at) + typed + id.substring(at + 1), "it is ");
                }
            }
            if (at > 0 && id.charAt(at) != id.charAt(at - 1)) {
                assertRefused(
                        id.substring(0, at - 1) + id.charAt(at) + id.charAt(at - 1) + id.substring(at + 1), "it is ");
            }
        }
        assertRefused(id.substring(0, id.length() - 1), "mistyped or cut short");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "S1", "S1-", "S1-7", "S0-77", "hello", "S1--77", "S1-W-77", "S1-7U7", "S99999999999-77"})
    void otherTextIsNotAnId(String text) {
        assertRefused(text, "not a game's ID");
    }

    @Test
    void exampleInTheRefusalIsARealId() {
        String message = catchThrowable(() -> read("?")).getMessage();

        assertThat(read(message.substring(message.lastIndexOf(' '))).settings().chosen())
                .isEmpty();
    }

    @Test
    void newerVersionRulesOrOptionIsCalledNewer() {
        assertRefused("S2-whatever comes", "newer Karst");
        assertThat(List.of(refusalOf("X1-7"), refusalOf("S1-Q3-7")))
                .allMatch(message -> message.contains("newer Karst"));
    }

    @Test
    void absurdValuesAreRefusedByName() {
        assertThat(refusalOf("S1-W9999999-7")).isEqualTo("the width must be from 1 to 1000, not 9999999");
        assertThat(refusalOf("S1-D3-7")).isEqualTo("the difficulty must be from 0 to 2, not 3");
        assertThat(refusalOf("C1-A0-7")).isEqualTo("the arrows must be from 1 to 1000, not 0");
        assertThat(refusalOf("T1-P1-7")).isEqualTo("the textbook rules have no choice of pits");
        assertThat(refusalOf("S1-W99999999999-7")).contains("not a game's ID");
    }

    @Test
    void seedOfMoreThanSixtyFourBitsIsRefused() {
        assertThat(refusalOf("S1-G000000000007")).contains("not a game's ID");
    }

    @Test
    void idOfAnOwnCaveNeedsThatCave() {
        Deal deal = new Deal(STANDARD.with(Option.PITS, 1).in(MAP), 7);
        Optional<Cave> other = Optional.of(GridCaves.of(Drawn.map("....\n..#.")));

        assertThat(GameId.needsCave(deal.id())).isTrue();
        assertThat(GameId.read(deal.id(), Optional.of(MAP))).isEqualTo(deal);
        assertRefused(deal.id(), "needs that file");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameId.read(deal.id(), other))
                .withMessageContaining("another cave");
    }

    @Test
    void idOfADugCaveTakesNoOther() {
        String id = new Deal(STANDARD, 15L << 30).id();

        assertThat(GameId.needsCave(id)).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> GameId.read(id, Optional.of(MAP)));
    }
}
