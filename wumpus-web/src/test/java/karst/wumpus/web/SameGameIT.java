package karst.wumpus.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Worker;
import java.util.List;
import java.util.stream.IntStream;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Settings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The WebAssembly that ships deals, hints and plays as the JVM does. */
class SameGameIT extends BrowserTests {
    private static final int IDS = 200;
    private static final String HASHES = """
            async ids => {
              const { exports } = await loading;
              return ids.map(id => [...exports.playThrough(id)]
                  .reduce((hash, letter) => 31 * hash + letter.charCodeAt(0) | 0, 0));
            }""";

    @ParameterizedTest
    @MethodSource("karst.wumpus.deal.RuleBook#names")
    void cavesHintsAndResultsAreTheJvms(String rules) {
        Settings usual = new Settings(RuleBook.named(rules).orElseThrow());
        List<String> ids = IntStream.range(0, IDS)
                .mapToObj(index -> new Deal(varied(usual, index), index * 0x9E3779B97F4A7C15L).id())
                .toList();
        Worker game = open(desktop(), "").page().workers().get(0);

        List<?> hashes = (List<?>) game.evaluate(HASHES, ids);

        for (int index = 0; index < IDS; index++) {
            String expected = PlayThrough.of(ids.get(index));
            if (((Number) hashes.get(index)).intValue() != expected.hashCode()) {
                assertThat(game.evaluate("async id => (await loading).exports.playThrough(id)", ids.get(index)))
                        .as(ids.get(index))
                        .isEqualTo(expected);
            }
        }
    }

    private static Settings varied(Settings usual, int index) {
        return switch (usual.rules().name()) {
            case "standard" ->
                usual.with(Option.DIFFICULTY, index % 3)
                        .with(Option.PITS, index % 4)
                        .with(Option.BATS, index % 2)
                        .with(Option.WIDTH, index % 5 == 0 ? 11 : 8)
                        .with(Option.HEIGHT, index % 5 == 0 ? 10 : 6);
            case "pack" -> usual.with(Option.DIFFICULTY, index % 3);
            case "classic" -> usual.with(Option.CAVE, index % 7).with(Option.ARROWS, index % 10 == 0 ? 12 : 5);
            case "textbook" -> usual.with(Option.WIDTH, index % 5 == 0 ? 6 : 4);
            default -> usual;
        };
    }
}
