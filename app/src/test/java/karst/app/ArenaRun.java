package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import karst.app.testing.Outcome;

/**
 * A run of {@code karst arena} that went through.
 *
 * @param outcome what it printed, with the summary in JSON
 * @param csv the file of its games
 */
record ArenaRun(Outcome outcome, String csv) {
    /** From this seed, the first textbook game begins in a stench, and the next two do not. */
    static final String STENCH_FIRST = "--seed=2";

    /** Plays from seed 1 on one thread, unless the options say otherwise. */
    static ArenaRun in(Path folder, Object... options) throws IOException {
        Path file = folder.resolve("games.csv");
        Stream<Object> usual = Stream.of("arena", "--seed=1", "--threads=1", "--format=json", "-o", file);
        Outcome outcome =
                InProcess.karst(Stream.concat(usual, Stream.of(options)).toArray());
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return new ArenaRun(outcome, Files.readString(file));
    }

    JsonNode field(String name) throws IOException {
        return new ObjectMapper().readTree(outcome.out()).required(name);
    }

    List<String> column(String name) throws IOException {
        List<Map<String, String>> rows = new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .<Map<String, String>>readValues(csv)
                .readAll();
        return rows.stream().map(row -> row.get(name)).toList();
    }

    /** Checks that watching each game ends as the arena's did, after as many commands. */
    void assertReplayedBy(Object... agent) throws IOException {
        for (int game = 0; game < column("id").size(); game++) {
            Stream<Object> play =
                    Stream.of("play", "--ui=json", "--id", column("id").get(game));
            List<String> lines = InProcess.karst(
                            Stream.concat(play, Stream.of(agent)).toArray())
                    .out()
                    .lines()
                    .toList();
            JsonNode last = new ObjectMapper().readTree(lines.get(lines.size() - 1));
            assertThat(List.of(last.get("status").asText(), last.get("score").asText(), "" + (lines.size() - 1)))
                    .containsExactly(
                            column("status").get(game),
                            column("score").get(game),
                            column("commands").get(game));
        }
    }
}
