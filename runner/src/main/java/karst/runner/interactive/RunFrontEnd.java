package karst.runner.interactive;

import info.gridworld.world.World;
import java.io.IOException;
import karst.runner.execute.RunConsole;

/** The windows or the terminal in which an {@link InteractiveRun} is shown. It lasts through every reset. */
public interface RunFrontEnd extends AutoCloseable {
    /** What the user can ask of the run. */
    enum Request {
        /** Compile again, and start from the same seed. */
        RESET,

        /** End the program's code, as in an endless loop, and leave its world on show. */
        HALT,

        /** End the command. */
        QUIT
    }

    /** Returns where the program's text goes. */
    RunConsole console();

    /** Shows a world, and returns what repaints it. It is called on one of the program's threads. */
    Runnable show(World<?> world);

    /** Tells whether anything is on show, if only the last picture of an earlier run. */
    boolean isOpen();

    /** Tells whether the program may be at work outside its own threads, as in a window that it has made. */
    boolean isProgramActive() throws InterruptedException;

    /** Stops the worlds, and says that the program is being compiled. */
    void showCompiling();

    /** Shows why the program did not compile. The run goes on. */
    void showCompileErrors(String report);

    /** Shows a failure outside any step, as a phrase. Any thread may call it. */
    void report(String failure);

    /** Lets go of a run that has been cancelled. Its last picture stays until the next run shows a world. */
    void endRun();

    @Override
    void close() throws IOException;
}
