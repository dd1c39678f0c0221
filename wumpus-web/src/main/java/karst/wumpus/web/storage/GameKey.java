package karst.wumpus.web.storage;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a game is stored under: {@code game/NUMBER/TAB/ID}.
 *
 * @param number highest for the game that was saved last
 * @param tab the name of the tab that saved it
 * @param id its cave's
 */
record GameKey(long number, String tab, String id) {
    private static final Pattern FORM = Pattern.compile("game/([1-9][0-9]{0,17})/([^/]+)/([^/]+)");

    /** Reads any text, if it is such a key. */
    static Optional<GameKey> parse(String text) {
        Matcher parts = FORM.matcher(text);
        return parts.matches()
                ? Optional.of(new GameKey(Long.parseLong(parts.group(1)), parts.group(2), parts.group(3)))
                : Optional.empty();
    }

    String text() {
        return "game/" + number + "/" + tab + "/" + id;
    }
}
