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
 * The games and statistics in a browser. A save replaces only its own tab's game in that cave, and a text that still is
 * the earlier position of that very game. So no tab's game costs another's, even in the same cave. What cannot be read
 * is left alone, since it may be a later release's.
 */
public final class BrowserGames implements GameStore {
    private static final String PROFILE = "statistics";
    private static final int MOST_GAMES = 50;

    private @Nullable KeyValueStore store;
    private String tab = "";
    private LocalDate today = Daily.FIRST_DAY;

    /** The position that this tab's game was begun or last saved at. */
    private String earlier = "";

    /** The statistics as last read or written, with their text. After a year of play they are slow to read. */
    private Profile known = Profile.NEW;

    private Optional<String> knownText = Optional.empty();
    private Optional<String> profileFailure = Optional.empty();

    /** Takes the storage, the tab's name and the date for one request. */
    public void use(KeyValueStore current, String tabName, LocalDate date) {
        store = current;
        tab = tabName;
        today = date;
    }

    /** Returns the game that was played last in any tab. */
    public Optional<Match> latest() {
        return newestFirst().stream().findFirst().flatMap(this::read);
    }

    /** Returns this tab's game whose ID is some text, or else the latest of any tab; finished or not. */
    public Optional<Match> latestWith(String id) {
        List<GameKey> keys = keysOf(id);
        return keys.stream()
                .filter(key -> key.tab().equals(tab))
                .findFirst()
                .or(() -> keys.stream().findFirst())
                .flatMap(this::read);
    }

    public Profile profile() {
        return changeProfile(UnaryOperator.identity()).orElse(Profile.NEW);
    }

    /** A game that is taken up again becomes the latest, so that a reload finds it. */
    @Override
    public void begin(Match match) {
        earlier = StoredText.of(match);
        if (!match.journal().played().isEmpty() || !keysOf(match.id()).isEmpty()) {
            save(match);
        }
    }

    @Override
    public void save(Match match) {
        long number = newestFirst().stream().findFirst().map(GameKey::number).orElse(0L) + 1;
        keysOf(match.id()).stream()
                .filter(key -> store().get(key.text()).filter(earlier::equals).isPresent()
                        || (key.tab().equals(tab) && read(key).isPresent()))
                .forEach(this::remove);
        earlier = StoredText.of(match);
        store().put(new GameKey(number, tab, match.id()).text(), earlier);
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
            Optional<String> text = store().get(PROFILE);
            if (!text.equals(knownText)) {
                known = text.map(StoredText::readProfile).orElse(Profile.NEW);
                knownText = text;
            }
            Profile after = change.apply(known);
            if (!after.equals(known)) {
                known = after;
                knownText = Optional.of(StoredText.of(after));
                store().put(PROFILE, knownText.get());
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

    /** Of the older half, the oldest finished game goes, or else the oldest. */
    private void makeRoom() {
        List<GameKey> keys = newestFirst();
        if (keys.size() > MOST_GAMES) {
            List<GameKey> oldest = keys.stream()
                    .skip(MOST_GAMES / 2)
                    .sorted(Comparator.comparingLong(GameKey::number))
                    .toList();
            oldest.stream()
                    .filter(key -> read(key).filter(game -> !game.isUnderWay()).isPresent())
                    .findFirst()
                    .or(() ->
                            oldest.stream().filter(key -> read(key).isPresent()).findFirst())
                    .ifPresent(this::remove);
        }
    }

    private Optional<Match> read(GameKey key) {
        try {
            return store().get(key.text()).map(text -> StoredText.read(text.getBytes(UTF_8), key.id()));
        } catch (Refusal unreadable) {
            return Optional.empty();
        }
    }

    private void remove(GameKey key) {
        store().remove(key.text());
    }

    private List<GameKey> keysOf(String id) {
        return newestFirst().stream().filter(key -> key.id().equals(id)).toList();
    }

    private List<GameKey> newestFirst() {
        return store().keys().stream()
                .map(GameKey::parse)
                .filter(Optional::isPresent)
                .map(Optional::orElseThrow)
                .sorted(Comparator.comparingLong(GameKey::number).reversed())
                .toList();
    }

    private KeyValueStore store() {
        return Objects.requireNonNull(store, "no request is being handled");
    }
}
