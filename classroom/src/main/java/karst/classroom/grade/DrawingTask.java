package karst.classroom.grade;

import info.gridworld.grid.Location;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import karst.classroom.result.WorldDifference;
import karst.runner.headless.WorldPicture;
import karst.runner.process.ChildTask;
import org.jspecify.annotations.Nullable;

/**
 * The task of a JVM that repeats a run, and draws the world after its last step. Drawing calls the program's code,
 * which may have side effects, so it is never done in the run that is graded.
 *
 * @param run which ends at the step to draw
 * @param difference whose cell is to be marked, if it has one
 * @param view the cells to show, or null for those that suit this world
 */
record DrawingTask(
        SteppingTask run,
        @Nullable WorldDifference difference,
        @Nullable Rectangle2D view) implements ChildTask<SteppingTask.Report> {

    @Override
    public void run(Consumer<SteppingTask.Report> reports) throws IOException, InterruptedException {
        Location marked = difference == null || difference.row() == null || difference.col() == null
                ? null
                : new Location(difference.row(), difference.col());
        AtomicLong step = new AtomicLong();
        run.run(reports, world -> {
            if (step.getAndIncrement() < run.steps()) {
                WorldPicture.skipStep();
            } else {
                Rectangle2D cells = view == null ? WorldPicture.viewOf(world.getGrid(), marked) : view;
                reports.accept(new SteppingTask.Drawn(WorldPicture.of(world, cells, marked)));
            }
        });
    }
}
