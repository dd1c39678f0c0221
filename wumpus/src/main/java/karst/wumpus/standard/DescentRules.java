package karst.wumpus.standard;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import karst.generate.Dice;
import karst.wumpus.Difficulty;
import karst.wumpus.cave.Lattice;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Settings;

/**
 * The rules of the descent: ten fair caves, each larger than the last. Slaying a wumpus leads down to the next; a death
 * ends it all.
 */
public final class DescentRules extends DoorRules {
    /**
     * Each new thing comes in an easy cave, and then in a hard one. The sizes are such that the logic agent needs more
     * moves in each level than in the one before, although hazards close parts of a cave off.
     */
    private static final List<Stage> STAGES = List.of(
            new Stage(4, 3, 0, 0, Difficulty.EASY),
            new Stage(5, 4, 0, 0, Difficulty.EASY),
            new Stage(6, 4, 0, 0, Difficulty.HARD),
            new Stage(7, 5, 2, 0, Difficulty.EASY),
            new Stage(8, 6, 2, 0, Difficulty.HARD),
            new Stage(10, 6, 2, 2, Difficulty.EASY),
            new Stage(11, 7, 3, 2, Difficulty.HARD),
            new Stage(12, 8, 4, 3, Difficulty.HARD),
            new Stage(14, 9, 6, 4, Difficulty.HARD),
            new Stage(16, 10, 8, 5, Difficulty.HARD));

    private static final Map<Option, Integer> DEFAULTS =
            Map.of(Option.DIFFICULTY, Option.DIFFICULTIES.indexOf(Difficulty.NORMAL));

    private record Stage(int width, int height, int pits, int bats, Difficulty difficulty) {}

    /** Makes the rules. */
    public DescentRules() {}

    @Override
    public String name() {
        return "descent";
    }

    @Override
    public Map<Option, Integer> defaults() {
        return DEFAULTS;
    }

    @Override
    public List<String> story(Level level) {
        List<String> story = new ArrayList<>(super.story(level));
        story.add("Each kill scores 1,000 and leads down to a larger cave. There are " + STAGES.size() + ".");
        return story;
    }

    @Override
    public List<Level> deal(Settings settings, Dice dice) {
        List<Level> levels = new ArrayList<>();
        for (Stage stage : STAGES) {
            // The first cave is too small to be hard.
            boolean asStaged = settings.difficulty() == Difficulty.NORMAL || levels.isEmpty();
            Difficulty difficulty = asStaged ? stage.difficulty() : settings.difficulty();
            // No deep level is over in three steps.
            int apart = (stage.width() + stage.height()) / 2;
            LevelSpec spec = new LevelSpec(stage.pits(), stage.bats(), difficulty, apart);
            levels.add(FairLevelGenerator.dug(new Lattice(stage.width(), stage.height()), spec, dice));
        }
        return levels;
    }
}
