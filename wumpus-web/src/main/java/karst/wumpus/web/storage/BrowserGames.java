package karst.wumpus.web.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import karst.text.Refusal;
import karst.wumpus.ui.controller.GameStore;
import karst.wumpus.ui.progress.Daily;
import karst.wumpus.ui.progress.Profile;
import karst.wumpus.ui.save.Match;
import org.jspecify.annotations.Nullable;

/**
 * The games and statistics in a browser. A game's key is {@code game/NUMBER/ID}, and the latest has the highest number.
 * A save replaces only a text that still is the earlier position of that very game, so no tab's game costs another's,
 * even in the same cave. What cannot be read is left alone, since it may be a later release's.
 */
public final class BrowserGames implements GameStore {
    private static final String GAME = "game/";
    private static final String PROFILE = "statistics";
    private static final int MOST_GAMES = 50;

    private @Nullable KeyValueStore store;
    private LocalDate today = Daily.FIRST_DAY;

    /** The position that this tab's game was begun or last saved at. */
    private String earlier = "";

    private Optional<String> profileFailure = Optional.empty();

    /** Takes the storage and the date for one request. */
    public void use(KeyValueStore current, LocalDate date) {
        store = current;
        today = date;
    }

    /** Returns the game that was played last in any tab. */
    public Optional<Match> latest() {
        return newestFirst().stream()
                .limit(1)
                .flatMap(key -> read(key).stream())
                .findFirst();
    }

    /** Returns the latest game whose ID is some text, finished or not. */
    public Optional<Match> latestWith(String id) {
        return keysOf(id).stream().limit(1).flatMap(key -> read(key).stream()).findFirst();
    }

    public Profile profile() {
        return changeProfile(UnaryOperator.identity()).orElse(Profile.NEW);
    }

    /** A game from a file is kept at once, so that a reload finds it. */
    @Override
    public void begin(Match match) {
        earlier = StoredText.of(match);
        if (!match.journal().played().isEmpty() || !keysOf(match.id()).isEmpty()) {
            save(match);
        }
    }

    @Override
    public void save(Match match) {
        List<String> keys = newestFirst();
        keysOf(match.id()).stream()
                .filter(key -> store().get(key).filter(earlier::equals).isPresent())
                .forEach(store()::remove);
        earlier = StoredText.of(match);
        store().put(GAME + (keys.isEmpty() ? 1 : numberOf(keys.get(0)) + 1) + "/" + match.id(), earlier);
        makeRoom();
    }

    /** It stays, for the back button. */
    @Override
    public void setAside(Match match) {}

    @Override
    public Optional<Match> unfinished(String id) {
        return latestWith(id).filter(Match::isUnderWay);
    }

    @Override
    public Optional<Profile> changeProfile(UnaryOperator<Profile> change) {
        try {
            Profile before = store().get(PROFILE).map(StoredText::readProfile).orElse(Profile.NEW);
            Profile after = change.apply(before);
            if (!after.equals(before)) {
                store().put(PROFILE, StoredText.of(after));
            }
            profileFailure = Optional.empty();
            return Optional.of(after);
        } catch (Refusal unreadable) {
            profileFailure = Optional.of("no statistics are kept: " + unreadable.getMessage());
            return Optional.empty();
        }
    }

    @Override
    public LocalDate today() {
        return today;
    }

    /** The page shows {@link #warning} for as long as it holds, so the controller need not tell it. */
    @Override
    public Optional<String> failure() {
        return Optional.empty();
    }

    /** Says what cannot be kept, if anything. */
    public Optional<String> warning() {
        return store().isLasting()
                ? profileFailure
                : Optional.of("this browser's storage is blocked or full, so the game cannot be saved");
    }

    /** The oldest finished game goes, or else the oldest. */
    private void makeRoom() {
        List<String> keys = newestFirst();
        if (keys.size() > MOST_GAMES) {
            List<String> oldest = keys.subList(MOST_GAMES / 2, keys.size()).stream()
                    .sorted(Comparator.comparingLong(BrowserGames::numberOf))
                    .toList();
            oldest.stream()
                    .filter(key -> read(key).filter(game -> !game.isUnderWay()).isPresent())
                    .findFirst()
                    .or(() ->
                            oldest.stream().filter(key -> read(key).isPresent()).findFirst())
                    .ifPresent(store()::remove);
        }
    }

    private Optional<Match> read(String key) {
        try {
            return store().get(key).map(text -> StoredText.read(text.getBytes(UTF_8), key));
        } catch (Refusal unreadable) {
            return Optional.empty();
        }
    }

    private List<String> keysOf(String id) {
        return newestFirst().stream()
                .filter(key -> key.substring(key.lastIndexOf('/') + 1).equals(id))
                .toList();
    }

    private List<String> newestFirst() {
        return store().keys().stream()
                .filter(key -> key.startsWith(GAME))
                .sorted(Comparator.comparingLong(BrowserGames::numberOf).reversed())
                .toList();
    }

    private static long numberOf(String key) {
        return Long.parseLong(key.substring(GAME.length(), key.lastIndexOf('/')));
    }

    private KeyValueStore store() {
        return Objects.requireNonNull(store, "no request is being handled");
    }
}
