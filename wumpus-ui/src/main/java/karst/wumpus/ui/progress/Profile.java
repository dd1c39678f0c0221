package karst.wumpus.ui.progress;

import java.time.LocalDate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import karst.wumpus.Status;

/**
 * All that is kept of a player from game to game. Immutable. Each change only adds to what it finds, so one that is
 * made to the latest stored profile loses nothing that another open game has stored.
 *
 * @param lessonsDone the number of the furthest lesson that has been won
 * @param tallies by the name of the rules
 * @param caves by ID, oldest first: every daily pack, and the latest others
 */
public record Profile(boolean isMuted, int lessonsDone, Map<String, Tally> tallies, Map<String, CaveRecord> caves) {
    public static final Profile NEW = new Profile(false, 0, Map.of(), Map.of());

    /** Beside the daily packs, so many caves are remembered. */
    static final int MOST_CAVES = 1_000;

    /**
     * The first attempts under one set of rules.
     *
     * @param perfect those won with all stars
     */
    public record Tally(int played, int won, int perfect) {
        static final Tally NONE = new Tally(0, 0, 0);

        Tally with(int stars) {
            return new Tally(played + 1, won + (stars > 0 ? 1 : 0), perfect + (stars == Conduct.MOST_STARS ? 1 : 0));
        }
    }

    /** Tells whether the player has yet to finish a game or a lesson. */
    public boolean isNewcomer() {
        return lessonsDone == 0 && tallies.isEmpty();
    }

    public CaveRecord recordOf(String id) {
        return caves.getOrDefault(id, CaveRecord.NONE);
    }

    public Profile withMuted(boolean muted) {
        return new Profile(muted, lessonsDone, tallies, caves);
    }

    public Profile withLessonDone(int number) {
        return number <= lessonsDone ? this : new Profile(isMuted, number, tallies, caves);
    }

    /** Takes note of how a game that has been begun stands. If that is no news, it returns this very profile. */
    public Profile withGame(String id, String rules, Conduct conduct, Status status, LocalDate today) {
        CaveRecord before = recordOf(id);
        Conduct all = before.conduct().merged(conduct);
        boolean isFirst = before.stars().isEmpty();
        boolean ends = isFirst && status != Status.PLAYING && status != Status.QUIT;
        // A death in a save from elsewhere has ended the first attempt too.
        int stars = status == Status.WON && all.deaths() == 0 ? all.starsIfWon() : 0;
        boolean isToday = isFirst
                && Daily.of(id).filter(daily -> daily.date().equals(today)).isPresent();
        CaveRecord after =
                new CaveRecord(all, ends ? Optional.of(stars) : before.stars(), before.isOnItsDay() || isToday);
        if (after.equals(before)) {
            return this;
        }
        Map<String, Tally> counted = new LinkedHashMap<>(tallies);
        if (ends) {
            counted.put(rules, tallies.getOrDefault(rules, Tally.NONE).with(stars));
        }
        return new Profile(isMuted, lessonsDone, Collections.unmodifiableMap(counted), cavesWith(id, after));
    }

    private Map<String, CaveRecord> cavesWith(String id, CaveRecord latest) {
        Map<String, CaveRecord> kept = new LinkedHashMap<>(caves);
        kept.remove(id);
        kept.put(id, latest);
        if (kept.values().stream().filter(cave -> !cave.isOnItsDay()).count() > MOST_CAVES) {
            kept.keySet().stream()
                    .filter(old -> !old.equals(id) && !recordOf(old).isOnItsDay())
                    .findFirst()
                    .ifPresent(kept::remove);
        }
        return Collections.unmodifiableMap(kept);
    }
}
