package karst.wumpus.standard;

import java.util.List;
import java.util.Map;
import karst.generate.Dice;
import karst.wumpus.Difficulty;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Settings;

/** The standard rules: one fair cave, of any size or in the player's own map. */
public final class StandardRules extends DoorRules {
    private static final Map<Option, Integer> DEFAULTS = Map.of(
            Option.WIDTH, 8,
            Option.HEIGHT, 6,
            Option.PITS, 0,
            Option.BATS, 0,
            Option.DIFFICULTY, Option.DIFFICULTIES.indexOf(Difficulty.NORMAL));

    /** Makes the rules. */
    public StandardRules() {}

    @Override
    public String name() {
        return "standard";
    }

    @Override
    public Map<Option, Integer> defaults() {
        return DEFAULTS;
    }

    @Override
    public List<Level> deal(Settings settings, Dice dice) {
        LevelSpec spec = new LevelSpec(settings.get(Option.PITS), settings.get(Option.BATS), settings.difficulty(), 0);
        return List.of(settings.cave()
                .map(own -> FairLevelGenerator.in((GridCave) own, spec, dice))
                .orElseGet(() -> FairLevelGenerator.dug(settings.size(), spec, dice)));
    }
}
