package karst.wumpus.ui.controller;

import java.time.LocalDate;
import java.util.function.UnaryOperator;
import karst.wumpus.Status;
import karst.wumpus.ui.lesson.Lesson;
import karst.wumpus.ui.progress.Conduct;
import karst.wumpus.ui.progress.Profile;
import karst.wumpus.ui.progress.Standing;
import karst.wumpus.ui.save.Match;

/**
 * Keeps the player's profile in a {@link GameStore}, or else in memory. A lesson leaves no record but that it was won.
 */
final class ProfileKeeper {
    private final GameStore store;
    private Profile profile = Profile.NEW;

    ProfileKeeper(GameStore store) {
        this.store = store;
    }

    Standing standing() {
        return new Standing(profile, store.today());
    }

    /** Takes in what other open games have stored. */
    void refresh() {
        change(UnaryOperator.identity());
    }

    /** Returns what the player has needed in a game's cave, in it or anywhere else. */
    Conduct conductIn(Match match) {
        return match.conduct().merged(profile.recordOf(match.id()).conduct());
    }

    /** Takes note of a game that has just been played on. */
    @SuppressWarnings("ReferenceEquality") // A profile that has no news stays the very same.
    void note(Match match) {
        Status status = match.state().status();
        LocalDate today = store.today();
        UnaryOperator<Profile> news = before -> Lesson.of(match)
                .map(lesson -> before.withLessonDone(status == Status.WON ? lesson.number() : 0))
                .orElseGet(() ->
                        before.withGame(match.id(), match.state().rules().name(), match.conduct(), status, today));
        if (news.apply(profile) != profile) {
            change(news);
        }
    }

    /** Turns the sound off or on, and tells whether it is now off. */
    boolean toggleMute() {
        boolean muted = !profile.isMuted();
        change(before -> before.withMuted(muted));
        return muted;
    }

    private void change(UnaryOperator<Profile> change) {
        profile = store.changeProfile(change).orElseGet(() -> change.apply(profile));
    }
}
