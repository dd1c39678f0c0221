package karst.wumpus.web.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.wumpus.ui.lesson.Lesson;
import karst.wumpus.ui.progress.Daily;
import karst.wumpus.ui.save.Match;
import org.junit.jupiter.api.Test;

class BrowserGamesTest {
    private static final Match GAME = Lesson.CLEAN_ROOMS.match();

    private final Map<String, String> texts = new HashMap<>();

    @Test
    void theOldestGameMakesRoomButWhatCannotBeReadStays() {
        texts.put("game/1/tab/later", "from a later release");
        BrowserGames games = tab("tab");

        for (int number = 0; number < 60; number++) {
            Match match = new Match("cave-" + number, GAME.journal());
            games.begin(match);
            games.save(match);
        }

        assertThat(texts).hasSize(50).containsKey("game/1/tab/later");
        assertThat(games.latestWith("cave-10")).isEmpty();
        assertThat(games.latestWith("cave-11")).isPresent();
    }

    @Test
    void statisticsThatCannotBeReadAreLeftAloneAndTold() {
        texts.put("statistics", "from a later release");
        BrowserGames games = tab("tab");

        assertThat(games.changeProfile(profile -> profile.withMuted(true))).isEmpty();

        assertThat(games.warning()).get().asString().startsWith("no statistics are kept");
        assertThat(texts).containsEntry("statistics", "from a later release");
    }

    private BrowserGames tab(String name) {
        BrowserGames games = new BrowserGames();
        games.use(new InMemory(texts), name, Daily.FIRST_DAY);
        return games;
    }

    private record InMemory(Map<String, String> texts) implements KeyValueStore {
        @Override
        public List<String> keys() {
            return List.copyOf(texts.keySet());
        }

        @Override
        public Optional<String> get(String key) {
            return Optional.ofNullable(texts.get(key));
        }

        @Override
        public void put(String key, String value) {
            texts.put(key, value);
        }

        @Override
        public void remove(String key) {
            texts.remove(key);
        }

        @Override
        public boolean isLasting() {
            return true;
        }
    }
}
