package karst.wumpus.ui.controller;

import java.time.LocalDate;
import java.util.Optional;
import java.util.function.UnaryOperator;
import karst.wumpus.ui.progress.Daily;
import karst.wumpus.ui.progress.Profile;
import karst.wumpus.ui.save.Match;

/**
 * The controller's interface to autosaving and the calendar, which each platform implements. No method throws for a
 * save that fails: play goes on, and {@link #failure} says why.
 */
public interface GameStore {
    /** A store that saves nothing. */
    GameStore NONE = new GameStore() {
        @Override
        public void begin(Match match) {}

        @Override
        public void save(Match match) {}

        @Override
        public void setAside(Match match) {}

        @Override
        public Optional<Match> unfinished(String id) {
            return Optional.empty();
        }

        @Override
        public Optional<String> failure() {
            return Optional.empty();
        }
    };

    /** Notes that the player turns to a game, new or saved, so that the saves to come are of that one. */
    void begin(Match match);

    /** Saves a later position of the game that was begun, now or soon. */
    void save(Match match);

    /** Stops offering a game, because the player has given it up. */
    void setAside(Match match);

    /** Returns the game with an ID that was left under way, if there is one. */
    Optional<Match> unfinished(String id);

    /** Makes a change to the profile as it is stored now, and returns the result; or nothing, if none can be kept. */
    default Optional<Profile> changeProfile(UnaryOperator<Profile> change) {
        return Optional.empty();
    }

    /** Returns the date by UTC. */
    default LocalDate today() {
        return Daily.FIRST_DAY;
    }

    /** Tells why the latest position or the profile could not be saved where it should be, if it could not. */
    Optional<String> failure();
}
