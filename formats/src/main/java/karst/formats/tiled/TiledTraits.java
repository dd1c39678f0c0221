package karst.formats.tiled;

import static karst.formats.tiled.Passability.UNSAID;
import static karst.formats.tiled.Passability.WALL;

import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/** What the name, class and properties of a layer, tile or object say, by {@link TiledConventions}. */
final class TiledTraits {
    Passability byProperty = UNSAID;
    Passability byClass = UNSAID;
    Passability byName = UNSAID;

    /** The name of the property that gave {@link #byProperty}. */
    String property = "";

    /** The text of the cost, which is parsed only if a tile that is walked on has it. */
    @Nullable
    String cost;

    /** Whether there is no name, class or property at all. */
    boolean isBlank = true;

    void addName(String name) {
        byName = TiledConventions.ofName(name);
        isBlank &= name.isEmpty();
    }

    void addClass(String name) {
        byClass = TiledConventions.ofName(name).or(byClass);
        isBlank &= name.isEmpty();
    }

    /** Of two properties that disagree, the one that makes a wall counts. */
    void addProperty(String name, String value) {
        isBlank = false;
        Passability said = TiledConventions.ofProperty(name, value);
        if (said != UNSAID && byProperty != WALL) {
            byProperty = said;
            property = Texts.asLabel(name);
        } else if (TiledConventions.isCost(name) && !value.isBlank()) {
            cost = Texts.asLabel(value.strip());
        } else if (TiledConventions.isClass(name)) {
            addClass(value);
        }
    }

    /** Takes whatever is unsaid here from a template or a tileset. */
    void inherit(TiledTraits parent) {
        property = byProperty == UNSAID ? parent.property : property;
        byProperty = byProperty.or(parent.byProperty);
        byClass = byClass.or(parent.byClass);
        byName = byName.or(parent.byName);
        cost = cost == null ? parent.cost : cost;
        isBlank &= parent.isBlank;
    }

    /** Returns what the properties say, or else the class, or else the name. */
    Passability passability() {
        return byProperty.or(byLabel());
    }

    /** Returns what the class says, or else the name. */
    Passability byLabel() {
        return byClass.or(byName);
    }
}
