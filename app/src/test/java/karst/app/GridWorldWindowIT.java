package karst.app;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_DELETE;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_PAGE_UP;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Frame;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.swing.JFileChooser;
import javax.swing.JSlider;
import javax.swing.JTextField;
import javax.swing.JToolTip;
import karst.app.testing.Desk;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses {@code karst run} in a real window, as a student would. */
class GridWorldWindowIT {
    private static final int CULPRIT = 0xE01B24;
    private static final String IMPORTS =
            "import info.gridworld.actor.*; import info.gridworld.grid.*; import info.gridworld.world.*;\n";

    @TempDir
    Path folder;

    private RunDesk desk;
    private Frame frame;

    @BeforeEach
    void sitDown() throws Exception {
        desk = RunDesk.sitDown();
    }

    @AfterEach
    void leave() throws Exception {
        if (desk != null) {
            desk.leave();
        }
    }

    @Test
    void buildsABugCallsItsMethodsRunsAndShowsTheError() throws Exception {
        run("""
                public class Main {
                    public static void main(String[] args) {
                        ActorWorld world = new ActorWorld();
                        world.addOccupantClass("info.gridworld.actor.Bug");
                        world.add(new Location(2, 6), new Sentry());
                        world.add(new Location(7, 7), new Rock());
                        world.show();
                    }
                }
                class Sentry extends Actor {
                    public void act() {
                        for (Actor near : getGrid().getNeighbors(getLocation())) near.moveTo(new Location(-1, 0));
                    }
                }
                """);
        desk.awaitText("construct or manipulate an actor");

        clickCell(8, 2);
        desk.clickButton("new Bug()");
        clickCell(8, 2);
        desk.clickButton("boolean canMove()");
        desk.awaitText("canMove() returned true");
        desk.press(VK_ENTER);
        desk.clickButton("void setDirection(int)");
        fillIn("north-east");
        desk.awaitText("is not a valid int");
        fillIn("45");
        hoverUntilTip(8, 2, "direction=45");
        desk.clickButton("Run");

        desk.awaitText(
                "in the Sentry at (2, 6), on Main.java:13", "IllegalArgumentException", "cannot move to (-1, 0)");
        eventually(() -> assertThat(desk.photograph(frame, "gridworld-error")).contains(CULPRIT));
        desk.clickButton("World");
        desk.clickButton("Close");
        assertThat(desk.awaitEnd().status()).isZero();
    }

    @Test
    void endlessActIsNamedAndResetStartsAgainFromTheSeed() throws Exception {
        run("""
                public class Main {
                    static int runs;
                    public static void main(String[] args) {
                        ActorWorld world = new ActorWorld();
                        world.add(new Bug() { public void act() { while (true) { } } });
                        world.setMessage("run " + ++runs + " drew " + Math.random() + ".");
                        world.show();
                    }
                }
                """);
        desk.awaitText("run 1 drew");
        String before = desk.text();

        desk.clickButton("Step");
        desk.awaitText("Step 1 has not come back", "in the Bug at", "Main.java:6");
        desk.clickButton("Reset");

        eventually(() -> assertThat(frame.isDisplayable()).isFalse());
        eventually(() -> assertThat(desk.text()).isEqualTo(before));
        eventually(() -> assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getName().equals("world"))
                .hasSize(1));
    }

    @Test
    void keysAndClicksReachTheWorldFirst() throws Exception {
        run("""
                public class Main extends World<String> {
                    String heard = "<html>";
                    public boolean keyPressed(String key, Location at) {
                        setMessage(heard += "[" + key + at + "]");
                        return key.equals("DOWN");
                    }
                    public boolean locationClicked(Location at) { add(at, "X"); return true; }
                    public void step() { setMessage("grid " + getGrid()); }
                    public static void main(String[] args) {
                        System.setProperty("info.gridworld.gui.frametitle", "Noughts");
                        new Main().show();
                        System.clearProperty("info.gridworld.gui.frametitle");
                    }
                }
                """);
        assertThat(frame.getTitle()).isEqualTo("Noughts");
        desk.awaitText("manipulate an occupant");

        clickCell(1, 2);
        clickCell(1, 1);
        desk.press(VK_DOWN, VK_RIGHT, VK_DELETE, VK_SPACE);
        desk.pressWith(VK_SHIFT, VK_A);
        desk.awaitText("<html>[DOWN(1, 1)][RIGHT(1, 1)][DELETE(1, 2)][SPACE(1, 2)][shift A(1, 2)]");
        desk.clickButton("Step");
        desk.awaitText("grid {(1, 1)=X}");

        double before = desk.pixelOf(0, 0).distance(desk.pixelOf(0, 8));
        desk.pressWith(VK_CONTROL, VK_PAGE_UP);
        eventually(() ->
                assertThat(desk.pixelOf(0, 0).distance(desk.pixelOf(0, 8))).isBetween(1.95 * before, 2.05 * before));
    }

    @Test
    void ownKeyDispatcherIsSeededAndWorksAgainAfterReset() throws Exception {
        run("""
                public class Main {
                    public static void main(String[] args) {
                        ActorWorld world = new ActorWorld();
                        java.awt.KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(event -> {
                            if (event.getID() == java.awt.event.KeyEvent.KEY_RELEASED) {
                                world.setMessage("drew " + Math.random());
                            }
                            return true;
                        });
                        world.show();
                    }
                }
                """);
        desk.press(VK_A);
        desk.awaitText("drew");
        String before = desk.text();

        desk.clickButton("Reset");
        eventually(() -> assertThat(frame.isDisplayable()).isFalse());
        desk.awaitFrame();
        desk.press(VK_A);

        eventually(() -> assertThat(desk.text()).isEqualTo(before));
    }

    @Test
    void worldShowsBehindADialogAndAroundABrokenGetter() throws Exception {
        run("""
                public class Main extends ActorWorld {
                    public boolean locationClicked(Location at) {
                        setMessage("X wins");
                        javax.swing.JOptionPane.showMessageDialog(null, "Well done");
                        add(at, new Sub());
                        return true;
                    }
                    public static class Sub extends Base {}
                    public static void main(String[] args) {
                        ActorWorld world = new Main();
                        world.add(new Location(0, 0), new Bug(java.awt.Color.GREEN));
                        world.show();
                    }
                }
                class Base extends Bug { public String getImageSuffix() { return "" + 1 / 0; } }
                """);

        clickCell(3, 3);
        desk.awaitText("Well done", "X wins");
        desk.clickButton("OK");

        desk.awaitText("Drawing failed in the Sub at (3, 3), on Main.java:16");
        eventually(() -> assertThat(desk.photograph(frame, "gridworld-other")).contains(0x00FF00, CULPRIT));
    }

    @Test
    void runsFlatOutStopsChangesGridGoesDarkAndSavesAPicture() throws Exception {
        frame = desk.start("crab");
        desk.clickButton("Step");
        desk.awaitText("Step 1");
        desk.photograph(frame, "gridworld-crab");
        desk.drag(Desk.pointIn(desk.await(JSlider.class, any -> true), 0.5, 0.5), 200, 0);
        desk.clickButton("Run");
        eventually(() -> assertThat(desk.text()).containsPattern("Step [0-9]{4}"));
        desk.clickButton("Stop");

        desk.clickButton("World");
        desk.clickButton("Set grid");
        desk.clickButton("UnboundedGrid()");
        desk.clickButton("View");
        desk.clickButton("Dark");
        eventually(() -> assertThat(desk.photograph(frame, "gridworld-dark"))
                .contains(0x3F3B4D, 0xFF0000)
                .doesNotContain(0x0B0A10));

        desk.clickButton("World");
        desk.clickButton("Save picture...");
        JFileChooser chooser = desk.await(JFileChooser.class, any -> true);
        Desk.onScreenThread(() -> {
            chooser.setSelectedFile(folder.resolve("crabs").toFile());
            chooser.approveSelection();
            return null;
        });
        desk.awaitText("Saved");
        assertThat(Desk.coloursOf(ImageIO.read(folder.resolve("crabs.png").toFile())))
                .contains(0xFF0000);
    }

    @Test
    void mistypedParameterIsToldWhereTheProgramComputesItsNames() throws Exception {
        run("""
                public class Main {
                    public static void main(String[] args) {
                        karst.actors.Experiment.parameter("wolves" + args.length, 1);
                        new ActorWorld().show();
                    }
                }
                """, "--set=wolfs=2");

        desk.awaitText("is not read by the program, which reads wolves0");
    }

    private void run(String source, Object... options) throws Exception {
        frame = desk.start(Files.writeString(folder.resolve("Main.java"), IMPORTS + source), options);
    }

    private void clickCell(int row, int col) throws Exception {
        desk.click(desk.pixelOf(row, col));
    }

    private void fillIn(String text) throws Exception {
        JTextField field = desk.await(JTextField.class, any -> true);
        Desk.onScreenThread(() -> {
            field.setText(text);
            return null;
        });
        desk.clickButton("OK");
    }

    private void hoverUntilTip(int row, int col, String text) throws Exception {
        desk.awaitFrame(); // With no window manager, nothing has the focus after a dialog, and then no tip shows.
        desk.hover(desk.pixelOf(row, col + 1));
        desk.settle();
        desk.hover(desk.pixelOf(row, col));
        desk.await(JToolTip.class, tip -> tip.getTipText().contains(text));
    }
}
