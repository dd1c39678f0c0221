package karst.app;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Frame;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import karst.app.testing.Desk;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import karst.view.Displays;
import karst.view.Theme;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Watches a model's plot in a real window. */
class PlotWindowIT {
    private static final int STEPS = 300;

    /** The first spare colour, which only the plot uses. */
    private static final int EATEN = 0x1B9E77;

    private final FutureTask<Outcome> outcome =
            new FutureTask<>(() -> InProcess.karst("run", "predator-prey", "--seed", 1));
    private final Thread runner = new Thread(outcome);

    @AfterEach
    void leave() throws Exception {
        if (runner.isAlive()) {
            runner.interrupt();
            eventually(() -> assertThat(Frame.getFrames()).noneMatch(Frame::isShowing));
        }
    }

    @Test
    void aModelShowsItsPlotWhichEndsOnTheCountsOfARunWithoutAWindow() throws Exception {
        Project.needs(Displays.isAvailable(), "a display");
        Desk desk = new Desk();
        Desk.onScreenThread(() -> {
            Theme.installLight();
            return null;
        });
        runner.setDaemon(true);
        runner.start();
        Frame frame = desk.awaitFrame();
        JPanel plot = desk.await(
                JPanel.class,
                panel -> "Plot".equals(panel.getAccessibleContext().getAccessibleName()));
        awaitValues(plot, "Step 0: Fox 200; Rabbit 1,000; eaten 0");

        AbstractButton step = desk.await(AbstractButton.class, button -> "Step".equals(button.getText()));
        Desk.onScreenThread(() -> {
            for (int click = 0; click < STEPS; click++) {
                step.doClick(0);
            }
            return null;
        });

        String csv = InProcess.karst("run", "predator-prey", "--seed", 1, "--steps", STEPS, "--format", "csv")
                .out();
        long foxes = csv.lines().filter(line -> line.startsWith("Fox,")).count();
        awaitValues(plot, "Step " + STEPS + ": Fox " + foxes + ";");
        desk.awaitText("Step " + STEPS);
        desk.settle();
        eventually(() -> assertThat(desk.photograph(frame, "predator-prey")).contains(EATEN));

        desk.clickButton("View");
        desk.clickButton("Plot");
        eventually(() -> assertThat(plot.isShowing()).isFalse());
        desk.clickButton("World");
        desk.clickButton("Close");
        assertThat(outcome.get(1, TimeUnit.MINUTES).status()).isZero();
    }

    private static void awaitValues(JPanel plot, String values) throws Exception {
        eventually(() -> assertThat(
                        Desk.onScreenThread(() -> plot.getAccessibleContext().getAccessibleDescription()))
                .startsWith(values));
    }
}
