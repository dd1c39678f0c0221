package karst.wumpus.deal;

import java.util.List;
import java.util.Optional;
import karst.wumpus.classic.ClassicRules;
import karst.wumpus.engine.Rules;
import karst.wumpus.pack.PackRules;
import karst.wumpus.standard.DescentRules;
import karst.wumpus.standard.StandardRules;
import karst.wumpus.textbook.TextbookRules;

/** The registry of all sets of rules. A new one needs only a place in this list. */
public final class RuleBook {
    /** The rules, the default first. */
    public static final List<Rules> ALL =
            List.of(new StandardRules(), new PackRules(), new DescentRules(), new ClassicRules(), new TextbookRules());

    private RuleBook() {}

    /** Returns the rules of a name, in any letter case. */
    public static Optional<Rules> named(String name) {
        return ALL.stream().filter(rules -> rules.name().equalsIgnoreCase(name)).findFirst();
    }

    /** Returns the names of all rules, the default first. */
    public static List<String> names() {
        return ALL.stream().map(Rules::name).toList();
    }
}
