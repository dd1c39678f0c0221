package karst.wumpus.ui.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import karst.wumpus.Difficulty;
import karst.wumpus.Status;
import karst.wumpus.ui.wording.KeyHelp;
import karst.wumpus.ui.wording.ProgressText;
import org.junit.jupiter.api.Test;

class StandingTest {
    private Profile profile = Profile.NEW;

    @Test
    void aStreakIsOfDaysWonOnTheDayAndLivesUntilADayIsMissed() {
        for (int day : new int[] {0, 1, 2, 4, 5}) {
            play(day, Difficulty.EASY, Conduct.CLEAN, Status.WON, day);
        }
        play(3, Difficulty.EASY, Conduct.CLEAN, Status.WON, 5);

        assertThat(on(5).streak()).isEqualTo(2);
        assertThat(on(6).streak()).isEqualTo(2);
        assertThat(on(7).streak()).isZero();
        assertThat(on(7).longestStreak()).isEqualTo(3);
    }

    @Test
    void aPackThatIsBegunBeforeMidnightCounts() {
        play(0, Difficulty.HARD, Conduct.CLEAN, Status.PLAYING, 0);
        play(0, Difficulty.HARD, Conduct.CLEAN, Status.WON, 1);

        assertThat(on(1).streak()).isOne();
    }

    @Test
    void onlyTheFirstAttemptCountsWithAllThatAnyWindowHasNeeded() {
        play(0, Difficulty.EASY, new Conduct(0, 1, 0), Status.PLAYING, 0);
        play(0, Difficulty.EASY, Conduct.CLEAN, Status.WON, 0);
        assertThat(on(0).nextDaily().difficulty()).isEqualTo(Difficulty.NORMAL);
        play(0, Difficulty.NORMAL, new Conduct(1, 0, 1), Status.LOST, 0);
        play(0, Difficulty.NORMAL, new Conduct(1, 0, 1), Status.WON, 0);

        assertThat(ProgressText.shareLine(on(0), on(0).nextDaily())).contains("Wumpus daily 1: easy ★★☆, normal ☆☆☆");
        assertThat(profile.tallies()).containsEntry("pack", new Profile.Tally(2, 1, 0));
    }

    @Test
    void oldCavesAreForgottenButNoDailyAndNoTally() {
        play(0, Difficulty.EASY, Conduct.CLEAN, Status.WON, 0);
        for (int cave = 0; cave < Profile.MOST_CAVES + 5; cave++) {
            profile = profile.withGame("cave-" + cave, "standard", Conduct.CLEAN, Status.WON, day(0));
        }

        assertThat(profile.caves())
                .hasSize(Profile.MOST_CAVES + 1)
                .doesNotContainKey("cave-4")
                .containsKey("cave-5");
        assertThat(on(0).streak()).isOne();
        assertThat(profile.tallies()).containsEntry("standard", new Profile.Tally(1_005, 1_005, 1_005));
    }

    @Test
    void theTextbookHasNoStarsToCount() {
        profile = profile.withGame("T1-DH", "textbook", Conduct.CLEAN, Status.WON, day(0));

        assertThat(ProgressText.statistics(on(0))).contains(new KeyHelp.Entry("The textbook rules", "1 played, 1 won"));
    }

    @Test
    void aClockThatIsSetTooEarlyOffersTheFirstDaily() {
        assertThat(on(-2_555).nextDaily().number()).isOne();
    }

    @Test
    void anIdTellsItsDay() {
        Daily daily = new Daily(LocalDate.of(2028, 2, 29), Difficulty.HARD);

        assertThat(Daily.of(daily.deal().id())).contains(daily);
        assertThat(daily.number()).isEqualTo(426);
        assertThat(Daily.dateOf(20_270_229)).isEmpty();
    }

    private void play(int ofDay, Difficulty difficulty, Conduct conduct, Status status, int onDay) {
        profile = profile.withGame(new Daily(day(ofDay), difficulty).deal().id(), "pack", conduct, status, day(onDay));
    }

    private Standing on(int day) {
        return new Standing(profile, day(day));
    }

    private static LocalDate day(int index) {
        return Daily.FIRST_DAY.plusDays(index);
    }
}
