package karst.app.arena;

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
import karst.runner.compile.CompileFailure;
import karst.runner.compile.ProgramCompiler;
import karst.runner.execute.Execution;
import karst.runner.execute.HeapReserve;
import karst.runner.execute.Program;
import karst.runner.execute.StackTraces;
import karst.text.Refusal;
import karst.wumpus.Agent;
import karst.wumpus.Command;
import karst.wumpus.Percept;
import karst.wumpus.engine.State;
import org.jspecify.annotations.Nullable;

/** A user's class. Each game loads it afresh, so that not even a static field links one game to another. */
final class JavaContestant implements Contestant {
    /** Made ahead, since there may be no room for it when it is needed. */
    @SuppressWarnings("StaticAssignmentOfThrowable") // A fault has no stack trace, and never changes.
    private static final Fault HEAP_IS_FULL = new Fault("it filled Java's heap");

    private final Program program;
    private final Leash leash;
    private final PrintWriter printing;
    private volatile @Nullable Round round;
    private volatile @Nullable Agent agent;
    private volatile boolean stopped;
    private volatile Condition condition = Condition.FIT;

    /** One game's classes, and the thread that calls them. */
    private record Round(Execution execution, CompletableFuture<Integer> exited, Thread thread) {}

    private JavaContestant(Program program, Leash leash) {
        this.program = program;
        this.leash = leash;
        this.printing = new PrintWriter(leash.printing());
    }

    /** Compiles a file, and refuses it unless its class is an agent that can be made. None of its code is run. */
    static Entrant enter(Path file) throws IOException, CompileFailure {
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
            return new Entrant(StackTraces.nameOf(type), false, leash -> new JavaContestant(program, leash));
        } catch (ClassNotFoundException | LinkageError | SecurityException unfit) {
            throw new Refusal(subject + " cannot be loaded: " + unfit.getMessage());
        }
    }

    private static Class<?> classIn(Program program, Execution execution) throws ClassNotFoundException {
        return execution.classLoader().loadClass(program.mainClass());
    }

    @Override
    public void begin(long seed) throws Fault {
        Execution execution = program.load(seed, printing);
        round = new Round(execution, execution.exited(), Thread.currentThread());
        if (stopped) {
            execution.cancel();
        }
        execution.enter();
        agent = call(true, () -> {
            Constructor<?> constructor = classIn(program, execution).getDeclaredConstructor();
            constructor.setAccessible(true);
            return (Agent) constructor.newInstance();
        });
    }

    @Override
    public Command answer(State state) throws Fault {
        Percept percept = state.percept();
        return call(false, () -> Objects.requireNonNull(agent).act(percept));
    }

    private <T> T call(boolean startsUp, Callable<@Nullable T> usersCode) throws Fault {
        CompletableFuture<Integer> exited = Objects.requireNonNull(round).exited();
        leash.tighten(startsUp);
        T answer = null;
        Fault fault = null;
        try {
            answer = usersCode.call();
        } catch (OutOfMemoryError full) {
            throw crowded();
        } catch (Throwable thrown) {
            fault = faultOf(StackTraces.unwrapped(thrown));
        }
        leash.slacken();
        leash.checkPrinting();
        if (exited.isDone()) {
            throw new Fault("it called System.exit(" + exited.join() + ")");
        }
        if (answer == null) {
            throw fault == null ? new Fault("its act method returned null") : fault;
        }
        return answer;
    }

    private Fault faultOf(Throwable thrown) {
        // Where the stack gives out differs from run to run.
        if (thrown instanceof StackOverflowError) {
            return new Fault(
                    "it threw " + StackTraces.nameOf(thrown.getClass()), StackTraces.placeIn(thrown.getStackTrace()));
        }
        try {
            return new Fault("it " + StackTraces.describe(thrown));
        } catch (RuntimeException | Error inItsMessage) {
            return new Fault("it threw " + StackTraces.nameOf(thrown.getClass()));
        }
    }

    @Override
    public void finish(State last) {
        endRound();
        // Only a dismissal wakes the threads that it has left asleep.
        if (Thread.activeCount() > 1) {
            condition = Condition.SPENT;
        }
    }

    @Override
    public Condition condition() {
        return condition;
    }

    /** Steps in while there is still room, so that Karst itself does not run out. */
    @Override
    public void inspect() throws Fault {
        if (HeapReserve.isHeapNearlyFull()) {
            throw crowded();
        }
    }

    private Fault crowded() {
        HeapReserve.release();
        condition = Condition.CROWDED;
        return HEAP_IS_FULL;
    }

    @Override
    public Fault stalled(String complaint) {
        Round current = round;
        String place =
                current == null ? "" : StackTraces.placeIn(current.thread().getStackTrace());
        return new Fault(complaint, place.isEmpty() ? "" : "; it was" + place);
    }

    @Override
    public void stop() {
        stopped = true;
        endRound();
        round = null;
        agent = null;
    }

    private void endRound() {
        Round current = round;
        if (current != null) {
            current.execution().cancel();
        }
    }
}
