package karst.path;

import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Takes one question after another from its start to its answer: asks the {@link Survey} where to aim, lets the {@link
 * Explorer} search within a budget, and asks again when that drags on or fails. It is for one thread at a time.
 */
final class Query {
    /** The search's progress is looked at after every so many steps, however it is sliced. */
    private static final int STEPS_PER_CHECK = 64;

    /** Beyond so many goals, one search from all of them beats a look from each. */
    private static final int MOST_PREPARED_GOALS = 16;

    private static final Cell NOWHERE = new Cell(0, 0);

    private final Atlas atlas;
    private final PathOptions options;
    private final Ground footing;
    private final Explorer explorer;
    private final long budget;
    private final Survey survey;
    private final Cells goals = new Cells();
    private final Cells targets = new Cells();
    private @Nullable PreparedSearch express;

    private Cell start = NOWHERE;
    private boolean usesPreparation;
    private int effort;
    private long expanded;
    private @Nullable Route answer;

    /** The budget is in bytes. */
    Query(Atlas atlas, PathOptions options, Explorer explorer, long budget) {
        this.atlas = atlas;
        this.options = options;
        this.footing = atlas.ground().barredBy(options.costs());
        this.explorer = explorer;
        this.budget = budget;
        this.survey = new Survey(atlas, footing, options);
    }

    /** Returns the list to fill with the goals before a question begins. */
    Cells goals() {
        return goals;
    }

    /** Begins a question, which may be answered at once. */
    void begin(Cell from, boolean mayUsePreparation) {
        atlas.catchUp();
        start = from;
        usesPreparation = mayUsePreparation && options.costs() == null;
        effort = 0;
        expanded = 0;
        targets.clear();
        answer = footing.isOpen(from.row(), from.col()) ? null : Route.UNREACHABLE;
        if (answer == null) {
            survey.look(start, goals, effort);
            follow();
        }
    }

    @Nullable
    Route answer() {
        return answer;
    }

    long expanded() {
        return expanded;
    }

    Explorer explorer() {
        return explorer;
    }

    /** Expands up to so many cells, and returns how many. That may be none though the search goes on. */
    int advance(int steps) {
        int taken = explorer.advance((int) Math.min(steps, STEPS_PER_CHECK - expanded % STEPS_PER_CHECK));
        expanded += taken;
        return taken;
    }

    /** Acts on where the latest {@link #advance} has left the search. */
    void review() {
        switch (explorer.state()) {
            case ARRIVED -> finish(explorer.route(survey.promise()));
            case EXHAUSTED -> onFailure();
            case RUNNING -> {
                if (expanded % STEPS_PER_CHECK == 0) {
                    onProgress();
                }
            }
        }
    }

    private void onFailure() {
        survey.noteFailure(expanded);
        if (!options.nearest()) {
            answer = Route.UNREACHABLE;
        } else if (!changesCourse(Survey.MOST_EFFORT)) {
            answer = Route.GAVE_UP;
        }
    }

    private void onProgress() {
        if (explorer.bytes() > budget) {
            if (!changesCourse(Survey.MOST_EFFORT)) {
                answer = Route.GAVE_UP;
            }
        } else if (expanded >= survey.patience(effort)) {
            changesCourse(effort + 1);
        }
    }

    /** Has the survey look harder and harder, and tells whether it came to other targets. */
    private boolean changesCourse(int mostEffort) {
        while (effort < mostEffort) {
            survey.look(start, goals, ++effort);
            if (!survey.targets().isSameAs(targets)) {
                follow();
                return true;
            }
        }
        return false;
    }

    /** Sets out for the survey's targets, or answers if it has none. */
    private void follow() {
        while (survey.promise() == Route.Status.GAVE_UP && effort < Survey.MOST_EFFORT) {
            survey.look(start, goals, ++effort);
        }
        targets.copy(survey.targets());
        if (targets.count() == 0) {
            answer = survey.promise() == Route.Status.GAVE_UP ? Route.GAVE_UP : Route.UNREACHABLE;
            return;
        }
        Route prepared = usesPreparation && targets.count() <= MOST_PREPARED_GOALS ? askPreparation() : null;
        if (prepared != null) {
            finish(prepared);
        } else {
            explorer.begin(start, targets);
        }
    }

    /** Returns the preparation's route if that is a shortest one in the maze as it is now. */
    private @Nullable Route askPreparation() {
        Preparation preparation = atlas.preparation();
        if (preparation == null || preparation.drift().hasOpenings()) {
            express = preparation == null ? null : express;
            return null;
        }
        if (express == null || !express.isFor(preparation)) {
            express = new PreparedSearch(preparation, atlas.moves());
        }
        Route route = express.find(start, targets, survey.promise());
        return route != null && preparation.drift().allows(route) ? route : null;
    }

    private void finish(Route route) {
        answer = options.smoothing() ? Smoother.smooth(atlas.moves(), footing, options.costs(), route) : route;
    }
}
