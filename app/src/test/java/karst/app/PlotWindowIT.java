package karst.app;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Frame;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import karst.app.testing.Desk;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Watches a model's plot in a real window. */
class PlotWindowIT {
    private static final int STEPS = 300;

    /** The first spare colour, which only the plot uses. */
    private static final int EATEN = 0x1B9E77;

    private RunDesk desk;

    @AfterEach
    void leave() throws Exception {
        if (desk != null) {
            desk.leave();
        }
    }

    @Test
    void aModelShowsItsPlotWhichEndsOnTheCountsOfARunWithoutAWindow() throws Exception {
        desk = RunDesk.sitDown();
        Frame frame = desk.start("predator-prey");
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
        assertThat(desk.awaitEnd().status()).isZero();
    }

    private static void awaitValues(JPanel plot, String values) throws Exception {
        eventually(() -> assertThat(
                        Desk.onScreenThread(() -> plot.getAccessibleContext().getAccessibleDescription()))
                .startsWith(values));
    }
}
