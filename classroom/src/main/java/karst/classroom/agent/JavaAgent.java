package karst.classroom.agent;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import karst.actors.runtime.ClassLabels;
import karst.runner.compile.CompileFailure;
import karst.runner.compile.ProgramCompiler;
import karst.runner.execute.Execution;
import karst.runner.execute.HeapGuard;
import karst.runner.execute.HeapReserve;
import karst.runner.execute.Program;
import karst.runner.execute.StackTraces;
import karst.text.Refusal;
import karst.wumpus.Agent;
import karst.wumpus.Command;
import karst.wumpus.Percept;
import karst.wumpus.engine.State;
import org.jspecify.annotations.Nullable;

/** An agent that is a user's Java class. Each game loads it afresh, so that no static field links two games. */
public final class JavaAgent implements RunningAgent {
    /** Made ahead, since there may be no room for it when it is needed. */
    @SuppressWarnings("StaticAssignmentOfThrowable") // A fault has no stack trace, and never changes.
    private static final AgentFault HEAP_IS_FULL = new AgentFault("it filled Java's heap");

    private final Program program;
    private final AgentLimits limits;
    private final PrintWriter output;
    private volatile @Nullable LoadedGame game;
    private volatile @Nullable Agent instance;
    private volatile boolean stopped;
    private volatile Recovery recovery = Recovery.NONE;

    /** One game's classes, and the thread that calls them. */
    private record LoadedGame(Execution execution, CompletableFuture<Integer> exited, Thread thread) {}

    private JavaAgent(Program program, AgentLimits limits) {
        this.program = program;
        this.limits = limits;
        this.output = new PrintWriter(limits.output());
    }

    /** Compiles a file, and refuses it unless its class is an agent that can be made. None of its code is run. */
    public static AgentFactory factoryOf(Path file) throws IOException, CompileFailure {
        Program program = new Program(ProgramCompiler.compileClass(file, Agent.class));
        String subject = file + ": " + program.mainClass();
        try {
            Class<?> type = classIn(program, program.load(0, new PrintWriter(Writer.nullWriter())));
            if (!Agent.class.isAssignableFrom(type)) {
                throw new Refusal(subject + " does not implement " + Agent.class.getName());
            }
            if (Modifier.isAbstract(type.getModifiers())) {
                throw new Refusal(subject + " is abstract");
            }
            if (Stream.of(type.getDeclaredConstructors()).noneMatch(each -> each.getParameterCount() == 0)) {
                throw new Refusal(subject + " needs a constructor without parameters");
            }
            return new AgentFactory(ClassLabels.withoutPackage(type), false, limits -> new JavaAgent(program, limits));
        } catch (ClassNotFoundException | LinkageError | SecurityException unfit) {
            throw new Refusal(subject + " cannot be loaded: " + unfit.getMessage());
        }
    }

    private static Class<?> classIn(Program program, Execution execution) throws ClassNotFoundException {
        return execution.classLoader().loadClass(program.mainClass());
    }

    @Override
    public void begin(long seed) throws AgentFault {
        Execution execution = program.load(seed, output);
        game = new LoadedGame(execution, execution.exited(), Thread.currentThread());
        if (stopped) {
            execution.cancel();
        }
        execution.enter();
        instance = call(true, () -> {
            Constructor<?> constructor = classIn(program, execution).getDeclaredConstructor();
            constructor.setAccessible(true);
            return (Agent) constructor.newInstance();
        });
    }

    @Override
    public Command answer(State state) throws AgentFault {
        Percept percept = state.percept();
        return call(false, () -> Objects.requireNonNull(instance).act(percept));
    }

    private <T> T call(boolean startsUp, Callable<@Nullable T> usersCode) throws AgentFault {
        CompletableFuture<Integer> exited = Objects.requireNonNull(game).exited();
        limits.startTimer(startsUp);
        T answer = null;
        AgentFault fault = null;
        try {
            answer = usersCode.call();
        } catch (Throwable thrown) {
            if (StackTraces.unwrapped(thrown) instanceof OutOfMemoryError) {
                throw heapIsFull();
            }
            fault = describe(StackTraces.unwrapped(thrown));
        }
        limits.stopTimer();
        limits.checkOutput();
        if (exited.isDone()) {
            throw new AgentFault("it called System.exit(" + exited.join() + ")");
        }
        if (answer == null) {
            throw fault == null ? new AgentFault("its act method returned null") : fault;
        }
        return answer;
    }

    private AgentFault describe(Throwable thrown) {
        // Where the stack gives out differs from run to run.
        if (thrown instanceof StackOverflowError) {
            return new AgentFault(
                    "it threw " + ClassLabels.withoutPackage(thrown.getClass()),
                    StackTraces.placeIn(thrown.getStackTrace()));
        }
        try {
            return new AgentFault("it " + StackTraces.describe(thrown));
        } catch (RuntimeException | Error inItsMessage) {
            return new AgentFault("it threw " + ClassLabels.withoutPackage(thrown.getClass()));
        }
    }

    @Override
    public void finish(State last) {
        cancelGame();
        // Its memory would count against another worker's game.
        game = null;
        instance = null;
        // Only a restart interrupts the threads that it has left asleep.
        if (Thread.activeCount() > 1) {
            recovery = Recovery.RESTART;
        }
    }

    @Override
    public Recovery recovery() {
        return recovery;
    }

    /** Steps in while there is still room, so that Karst itself does not run out. */
    @Override
    public void checkResources() throws AgentFault {
        if (HeapGuard.isHeapNearlyFull()) {
            throw heapIsFull();
        }
    }

    @Override
    public AgentFault faultOf(OutOfMemoryError full) {
        return heapIsFull();
    }

    private AgentFault heapIsFull() {
        HeapReserve.release();
        recovery = Recovery.REPLAY_ALONE;
        return HEAP_IS_FULL;
    }

    @Override
    public AgentFault timedOut(String complaint) {
        LoadedGame current = game;
        String place =
                current == null ? "" : StackTraces.placeIn(current.thread().getStackTrace());
        return new AgentFault(complaint, place.isEmpty() ? "" : "; it was" + place);
    }

    @Override
    public void stop() {
        stopped = true;
        cancelGame();
        game = null;
        instance = null;
    }

    private void cancelGame() {
        LoadedGame current = game;
        if (current != null) {
            current.execution().cancel();
        }
    }
}
