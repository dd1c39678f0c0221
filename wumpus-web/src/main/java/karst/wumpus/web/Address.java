package karst.wumpus.web;

import java.util.Optional;
import karst.text.Refusal;
import karst.text.Texts;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.GameId;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Settings;
import karst.wumpus.ui.lesson.Lesson;
import karst.wumpus.ui.save.Match;

/** Deals the game that an address names, and refuses one that is too large for a page. */
final class Address {
    /** With more, a room would be smaller than its picture on any screen. */
    private static final int MOST_PLACES = 900;

    private Address() {}

    /** Takes an ID or a lesson's name, or refuses any other text. */
    static Match matchOf(String text) {
        for (Lesson lesson : Lesson.values()) {
            if (lesson.match().id().equals(text)) {
                return lesson.match();
            }
        }
        Deal deal;
        try {
            deal = GameId.read(text, Optional.empty());
        } catch (IllegalArgumentException wrong) {
            throw new Refusal("cannot deal " + Texts.quoted(text) + ": " + wrong.getMessage());
        }
        Settings settings = deal.settings();
        if (settings.rules().defaults().containsKey(Option.WIDTH)) {
            checkSize(settings.size().places());
        }
        return Match.of(deal);
    }

    /** Returns a game from a file, unless one of its caves is too large. */
    static Match checked(Match match) {
        match.state().levels().forEach(level -> checkSize(placesOf(level.cave())));
        return match;
    }

    private static int placesOf(Cave cave) {
        return cave instanceof GridCave ? cave.places() : cave.roomCount();
    }

    private static void checkSize(int places) {
        if (places > MOST_PLACES) {
            throw new Refusal("that cave has " + places + " rooms, and this page plays up to " + MOST_PLACES
                    + "; play it in Karst on a desktop");
        }
    }
}
