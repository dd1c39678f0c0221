package karst.classroom.agent;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.text.ParseException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import karst.console.Json;
import karst.runner.process.ProcessTree;
import karst.text.Refusal;
import karst.text.Texts;
import karst.wumpus.Command;
import karst.wumpus.Status;
import karst.wumpus.engine.State;
import karst.wumpus.ui.protocol.CommandText;
import karst.wumpus.ui.protocol.Protocol;

/**
 * An agent that is a process, which reads lines of JSON and writes commands.
 *
 * <p>Nothing shows when a program is done with a game, so a crash, a stall or a stray line after one may surface in the
 * next. Only a new process is therefore blamed: a game that a used one fails in any way is played again.
 *
 * <p>A stray line would even pass for a command, and leave each answer one line late. Only waiting after the last line
 * can show that no answer is left over, and a long wait after every game would be slow. So the program gets a long one
 * until it has kept quiet after that kind of ending, and from then on one that suits the pace of its answers.
 */
public final class ProcessAgent implements RunningAgent {
    private static final Duration LONG_WAIT = Duration.ofMillis(200);
    private static final Duration SHORT_WAIT = Duration.ofNanos(50_000);

    /** Below this, an answer's time is mostly that of the pipes and the scheduler. */
    private static final Duration THINKING_TIME = Duration.ofMillis(1);

    /** How many processes may stall after their first game, at a timeout each, before none is given a second. */
    private static final int MOST_STALLS = 3;

    private final Observations observed;
    private final AgentLimits limits;
    private final ProcessPipes pipes;
    private final AtomicLong gamesPlayed = new AtomicLong();
    private long answers;
    private long answeringNanos;
    private volatile boolean hasAnswered;
    private volatile boolean sending;
    private volatile Recovery recovery = Recovery.NONE;

    /** What all the processes of one program have shown of it. */
    private record Observations(Set<Status> quietAfter, AtomicBoolean writesAfterGame, AtomicInteger stalls) {}

    private ProcessAgent(List<String> command, Observations observed, AgentLimits limits) {
        this.observed = observed;
        this.limits = limits;
        this.pipes = new ProcessPipes(command, limits.output());
    }

    /** Returns the factory of the program that a command line names, or refuses it. */
    public static AgentFactory factoryOf(String commandLine) {
        List<String> command = CommandLineSplitter.split(commandLine);
        checkRunnable(command.get(0));
        Observations observed =
                new Observations(ConcurrentHashMap.newKeySet(), new AtomicBoolean(), new AtomicInteger());
        return new AgentFactory(commandLine.strip(), false, limits -> new ProcessAgent(command, observed, limits));
    }

    private static void checkRunnable(String program) {
        if (ProcessTree.canRun(program)) {
            return;
        }
        String why = new File(program).isFile()
                ? "is a file, but no program; put what runs it first, as in \"python3 bot.py\", or give the path of an"
                        + " executable one, as in ./bot"
                : "is not a program" + (program.contains("/") ? "" : " on the PATH");
        throw new Refusal("--agent-command: " + Texts.quoted(program) + " " + why);
    }

    @Override
    public void begin(long seed) {
        hasAnswered = false;
        answers = 0;
        answeringNanos = 0;
        recovery = afterFault();
    }

    private Recovery afterFault() {
        return gamesPlayed.get() > 0 ? Recovery.REPLAY : Recovery.RESTART;
    }

    @Override
    public Command answer(State state) throws AgentFault, ParseException, InterruptedException {
        send(state);
        long asked = System.nanoTime();
        Optional<String> line = pipes.nextLine();
        answeringNanos += System.nanoTime() - asked;
        answers++;
        limits.stopTimer();
        if (line.isEmpty()) {
            throw ended();
        }
        limits.checkOutput();
        if (pipes.hasOutput()) {
            throw extraOutput();
        }
        hasAnswered = true;
        return CommandText.parse(line.get(), state.rules());
    }

    private void send(State state) {
        StringWriter line = new StringWriter();
        try {
            Json.printObject(new PrintWriter(line), json -> Protocol.writeFields(state, state.score(), json));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        limits.startTimer(gamesPlayed.get() == 0 && !hasAnswered);
        sending = true;
        pipes.send(line.toString());
        sending = false;
    }

    private AgentFault ended() throws InterruptedException {
        OptionalInt status = pipes.awaitExit();
        return new AgentFault(status.isEmpty() ? "it closed its output" : "it exited with status " + status.getAsInt());
    }

    private AgentFault extraOutput() {
        if (pipes.overflowsWithin(LONG_WAIT)) {
            return new AgentFault("it flooded its output, instead of answering each line with one");
        }
        return new AgentFault("it answered one line with several; anything but commands belongs on stderr");
    }

    @Override
    public void finish(State last) throws InterruptedException {
        recovery = Recovery.RESTART;
        send(last);
        limits.stopTimer();
        if (gamesPlayed.get() == 0
                && (observed.writesAfterGame().get() || observed.stalls().get() >= MOST_STALLS)) {
            shutDown();
        } else if (pipes.staysQuietFor(waitAfter(last.status()))) {
            observed.quietAfter().add(last.status());
            recovery = Recovery.NONE;
        } else if (pipes.hasOutput()) {
            recovery = afterFault();
            if (!observed.writesAfterGame().getAndSet(true)) {
                limits.tell(
                        "the agent wrote a line after its game had ended, so it is restarted for each game, which is"
                                + " slow; it should answer only while the status is playing");
            }
        }
        gamesPlayed.incrementAndGet();
    }

    private Duration waitAfter(Status ending) {
        if (!observed.quietAfter().contains(ending)) {
            return LONG_WAIT;
        }
        // A stray line would have been read at once, so one answer is left out of the mean.
        long meanNanos = answeringNanos / Math.max(1, answers - 1);
        // A first game follows no stray line, and its time includes the start-up.
        boolean mayBeThinking = gamesPlayed.get() > 0 && meanNanos > THINKING_TIME.toNanos();
        return mayBeThinking ? Duration.ofNanos(Math.min(2 * meanNanos, LONG_WAIT.toNanos())) : SHORT_WAIT;
    }

    @Override
    public Recovery recovery() {
        return recovery;
    }

    @Override
    public AgentFault timedOut(String complaint) {
        if (gamesPlayed.get() == 1 && !hasAnswered && observed.stalls().incrementAndGet() == MOST_STALLS) {
            limits.tell("the agent stalls after its first game, so it is restarted for each game, which is slow; it"
                    + " should go on reading after a game has ended");
        }
        return new AgentFault(
                sending ? "it does not read its input" : complaint + "; does it end each line, and flush it?");
    }

    @Override
    public void shutDown() throws InterruptedException {
        pipes.closeInput();
        pipes.awaitExit();
    }

    @Override
    public void stop() {
        pipes.kill();
    }
}
