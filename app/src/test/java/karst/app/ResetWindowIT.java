package karst.app;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Frame;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JButton;
import javax.swing.JSlider;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edits a program while its window is open, and presses Reset. */
class ResetWindowIT {
    private static final String LOADERS = "karst.test.loaders";

    @TempDir
    Path folder;

    private RunDesk desk;

    @BeforeEach
    void sitDown() throws Exception {
        desk = RunDesk.sitDown();
    }

    @AfterEach
    void leave() throws Exception {
        System.getProperties().remove(LOADERS);
        if (desk != null) {
            desk.leave();
        }
    }

    @Test
    void compileErrorsAreAllShownAndCostNothing() throws Exception {
        writeMain("world.setMessage(\"first\"); world.add(new Bug());");
        Frame frame = desk.start(folder);
        JSlider speed = desk.await(JSlider.class, any -> true);
        SwingUtilities.invokeAndWait(() -> {
            speed.setValue(123);
            frame.setLocation(40, 60);
        });
        press("Step");
        desk.awaitText("first", "Step 1");

        writeMain("world.add(new Bgu());\n\tint side = \"<html><b>\";");
        press("Reset");
        desk.awaitText("does not compile", "Main.java:5", "class Bgu", "Main.java:6", "<html><b>", "2 errors");
        desk.photograph(frame, "gridworld-compile-errors");
        press("Step");
        desk.awaitText("first", "Step 2");

        writeMain("world.setMessage(\"second\");");
        Frame next = reset(frame);
        desk.awaitText("second", "Step 0");
        assertThat(next.getLocation().distance(40, 60)).isLessThan(40); // A title bar may count or not.
        assertThat(desk.await(JSlider.class, any -> true).getValue()).isEqualTo(123);
    }

    @Test
    void newAndDeletedFilesAndSpritesCount() throws Exception {
        writeMain("");
        Frame frame = desk.start(folder);

        writeMain("Crab crab = new Crab(); crab.setColor(null); world.add(crab);");
        Path crab = Files.writeString(folder.resolve("Crab.java"), "class Crab extends info.gridworld.actor.Bug {}");
        for (int colour : new int[] {0x123456, 0x654321}) {
            Files.writeString(
                    folder.resolve("Crab.svg"),
                    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='20' fill='#%06x'/></svg>"
                            .formatted(colour));
            Frame shown = reset(frame);
            eventually(
                    () -> assertThat(desk.photograph(shown, "gridworld-other")).contains(colour));
            frame = shown;
        }

        Files.delete(crab);
        press("Reset");
        desk.awaitText("does not compile", "class Crab");
        Files.delete(folder.resolve("Main.java"));
        press("Reset");
        desk.awaitText("has no .java files");
    }

    @Test
    void windowOutlivesAMainThatShowsNoWorld() throws Exception {
        writeMain("");
        Frame frame = desk.start(folder);

        writeMain("world.add(null);");
        press("Reset");
        desk.awaitText("main threw NullPointerException in Main.java:5");
        writeMain("while (args.length == 0) { }");
        press("Reset");
        desk.awaitText("main has shown no world yet; it is still in Main.java:5");
        writeMain("if (args.length == 0) return;");
        press("Reset");
        desk.awaitText("main ended without showing a world");
        writeMain("world.setMessage(\"mended\");");
        Frame next = reset(frame);

        desk.awaitText("mended");
        SwingUtilities.invokeLater(() -> next.dispatchEvent(new WindowEvent(next, WindowEvent.WINDOW_CLOSING)));
        assertThat(desk.awaitEnd().status()).isZero();
    }

    @Test
    void worldThatOnlyASwingTimerShowsComesAgain() throws Exception {
        writeMain("""
                javax.swing.Timer timer = new javax.swing.Timer(1, event -> world.show());
                timer.start();
                try { Thread.sleep(Long.MAX_VALUE); } catch (InterruptedException reset) { }
                """);

        assertThat(reset(reset(desk.start(folder))).isShowing()).isTrue();
    }

    @Test
    void oldRunsLeaveNoClassesOrThreads() throws Exception {
        List<Reference<?>> loaders = new CopyOnWriteArrayList<>();
        System.getProperties().put(LOADERS, loaders);
        writeMain("""
                ((java.util.List<Object>) System.getProperties().get("%s"))
                        .add(new java.lang.ref.WeakReference<>(Main.class.getClassLoader()));
                new javax.swing.Timer(10, event -> world.step()).start();
                kept = new java.util.Timer("left over");
                java.util.concurrent.Executors.newFixedThreadPool(1, task -> new Thread(task, "left over"))
                        .submit(() -> {});
                new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }, "left over").start();
                world.add(new Bug() {});
                """.formatted(LOADERS));
        Frame frame = desk.start(folder);
        for (int count = 0; count < 4; count++) {
            frame = reset(frame);
        }

        // Java's own lasting threads may have been started by the first run, and the last but one has just ended.
        eventually(() -> {
            System.gc();
            assertThat(loaders).hasSize(5);
            assertThat(loaders.subList(1, 3)).allMatch(loader -> loader.get() == null);
            assertThat(Thread.getAllStackTraces().keySet())
                    .filteredOn(thread -> thread.getName().equals("left over"))
                    .hasSize(3);
        });
    }

    private Frame reset(Frame old) throws Exception {
        press("Reset");
        eventually(() -> assertThat(old.isDisplayable()).isFalse());
        return desk.await(Frame.class, any -> true);
    }

    /** Without a window manager, the pointer now and then misses a window that has taken another's place. */
    private void press(String text) throws Exception {
        JButton button = desk.await(JButton.class, each -> text.equals(each.getText()) && each.isEnabled());
        SwingUtilities.invokeAndWait(() -> button.doClick(0));
    }

    /** The statements begin on line 5. */
    private void writeMain(String statements) throws IOException {
        Files.writeString(folder.resolve("Main.java"), """
                import info.gridworld.actor.*;
                public class Main {
                    static Object kept; public static void main(String[] args) {
                        ActorWorld world = new ActorWorld();
                        %s
                        world.show();
                    }
                }
                """.formatted(statements));
    }
}
