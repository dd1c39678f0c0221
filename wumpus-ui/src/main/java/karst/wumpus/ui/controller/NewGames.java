package karst.wumpus.ui.controller;

import java.util.LinkedHashMap;
import java.util.Map;
import karst.wumpus.Difficulty;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.Settings;
import karst.wumpus.ui.progress.Daily;

/** The kinds of game that a menu offers. */
public final class NewGames {
    private NewGames() {}

    /** Returns their settings by their names, in the order of the menu. */
    public static Map<String, Settings> byName() {
        Map<String, Settings> kinds = new LinkedHashMap<>();
        Settings standard = new Settings(RuleBook.ALL.get(0));
        for (Difficulty difficulty : Option.DIFFICULTIES) {
            kinds.put(
                    titled(difficulty + " cave"),
                    standard.with(Option.DIFFICULTY, Option.DIFFICULTIES.indexOf(difficulty)));
        }
        Daily.on(Daily.FIRST_DAY)
                .forEach(daily -> kinds.put(
                        titled(daily.difficulty() + " pack"), daily.deal().settings()));
        kinds.put(
                "Pits and bats",
                standard.with(Option.HEIGHT, 8).with(Option.PITS, 3).with(Option.BATS, 2));
        for (Rules rules : RuleBook.ALL.subList(1, RuleBook.ALL.size())) {
            if (!Daily.isOf(rules)) {
                kinds.put(titled(rules.name() + " rules"), new Settings(rules));
            }
        }
        return kinds;
    }

    private static String titled(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
