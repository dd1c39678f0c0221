package karst.wumpus.engine;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import karst.wumpus.Difficulty;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.Lattice;

/**
 * The rules, options and cave of a deal: all of it but the seed. Immutable.
 *
 * @param rules the rules
 * @param chosen the options that differ from their defaults
 * @param cave the player's own cave, if there is one
 */
public record Settings(Rules rules, Map<Option, Integer> chosen, Optional<Cave> cave) {

    /** Makes the default settings of some rules. */
    public Settings(Rules rules) {
        this(rules, Map.of(), Optional.empty());
    }

    /** Returns an option's value. The rules must take it. */
    public int get(Option option) {
        return chosen.getOrDefault(option, defaultOf(option));
    }

    /**
     * Returns these settings with an option set.
     *
     * @throws IllegalArgumentException if the rules do not take the option, or the value is out of its range
     */
    public Settings with(Option option, long value) {
        int usual = defaultOf(option);
        option.check(value);
        Map<Option, Integer> options = new HashMap<>(chosen);
        options.put(option, (int) value);
        options.remove(option, usual);
        return new Settings(rules, Collections.unmodifiableMap(options), cave);
    }

    /**
     * Returns these settings with the player's own cave. A map stands in for a size, and tunnels for a choice of cave.
     *
     * @throws IllegalArgumentException if the rules cannot be played there
     */
    public Settings in(Cave own) {
        boolean fits = own instanceof GridCave
                ? rules.controls() == Rules.Controls.DOORS && rules.defaults().containsKey(Option.WIDTH)
                : rules.defaults().containsKey(Option.CAVE);
        if (!fits) {
            throw new IllegalArgumentException("the " + rules.name() + " rules cannot be played in "
                    + (own instanceof GridCave ? "a map" : "a cave of tunnels"));
        }
        return new Settings(rules, chosen, Optional.of(own));
    }

    /** Returns the size that is chosen. The rules must take one. */
    public Lattice size() {
        return new Lattice(get(Option.WIDTH), get(Option.HEIGHT));
    }

    /** Returns the difficulty that is chosen. The rules must take one. */
    public Difficulty difficulty() {
        return Option.DIFFICULTIES.get(get(Option.DIFFICULTY));
    }

    private int defaultOf(Option option) {
        Integer usual = rules.defaults().get(option);
        if (usual == null) {
            boolean isSide = option == Option.WIDTH || option == Option.HEIGHT;
            throw new IllegalArgumentException(
                    "the " + rules.name() + " rules have no choice of " + (isSide ? "size" : option));
        }
        return usual;
    }
}
