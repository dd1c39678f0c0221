package karst.wumpus.ui.progress;

import java.time.LocalDate;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * A profile, as of some day. A <em>streak</em> is a run of days, on each of which one of its packs was won at the first
 * attempt.
 *
 * @param today by UTC. A clock that is set before the first daily shows that one
 */
public record Standing(Profile profile, LocalDate today) {
    public Standing {
        today = today.isBefore(Daily.FIRST_DAY) ? Daily.FIRST_DAY : today;
    }

    /** Returns the first of today's packs whose first attempt has not ended, or else the hardest. */
    public Daily nextDaily() {
        List<Daily> packs = Daily.on(today);
        return packs.stream()
                .filter(daily -> recordOf(daily).stars().isEmpty())
                .findFirst()
                .orElse(packs.get(packs.size() - 1));
    }

    public CaveRecord recordOf(Daily daily) {
        return profile.recordOf(daily.deal().id());
    }

    /** Returns the streak that is alive. One that ended yesterday still is. */
    public int streak() {
        LocalDate last = isWon(today) ? today : today.minusDays(1);
        int length = 0;
        while (isWon(last.minusDays(length))) {
            length++;
        }
        return length;
    }

    public int longestStreak() {
        NavigableSet<LocalDate> days = daysWon();
        int longest = 0;
        int length = 0;
        for (LocalDate day : days) {
            length = days.contains(day.minusDays(1)) ? length + 1 : 1;
            longest = Math.max(longest, length);
        }
        return longest;
    }

    private boolean isWon(LocalDate day) {
        return Daily.on(day).stream().anyMatch(daily -> recordOf(daily).keepsStreak());
    }

    private NavigableSet<LocalDate> daysWon() {
        NavigableSet<LocalDate> days = new TreeSet<>();
        profile.caves().forEach((id, cave) -> {
            if (cave.keepsStreak()) {
                Daily.of(id).ifPresent(daily -> days.add(daily.date()));
            }
        });
        return days;
    }
}
