package karst.app.arena;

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
import karst.wumpus.Command;
import karst.wumpus.Status;
import karst.wumpus.engine.State;
import karst.wumpus.ui.protocol.CommandText;
import karst.wumpus.ui.protocol.Protocol;

/**
 * A program that reads lines of JSON and writes commands.
 *
 * <p>Nothing shows when a program is done with a game, so a crash, a stall or a stray line after one may surface in the
 * next. Only a new process is therefore blamed: a game that a used one fails in any way is {@code SUSPECT}.
 *
 * <p>A stray line would even pass for a command, and leave each answer one line late. Only waiting after the last line
 * can show that no answer is left over, and a long wait after every game would be slow. So the program gets a long one
 * until it has kept quiet after that kind of ending, and from then on one that suits the pace of its answers.
 */
final class ProcessContestant implements Contestant {
    private static final Duration LONG_WAIT = Duration.ofMillis(200);
    private static final Duration SHORT_WAIT = Duration.ofNanos(50_000);

    /** Below this, an answer's time is mostly that of the pipes and the scheduler. */
    private static final Duration THOUGHT = Duration.ofMillis(1);

    /** How many processes may stall after their first game, at a timeout each, before none is given a second. */
    private static final int MOST_STALLS = 3;

    private final Manners manners;
    private final Leash leash;
    private final Pipes pipes;
    private final AtomicLong gamesPlayed = new AtomicLong();
    private long answers;
    private long answeringNanos;
    private volatile boolean hasAnswered;
    private volatile boolean sending;
    private volatile Condition condition = Condition.FIT;

    /** What all the processes of one program have shown of it. */
    private record Manners(Set<Status> quietAfter, AtomicBoolean talksOutOfTurn, AtomicInteger stalls) {}

    private ProcessContestant(List<String> command, Manners manners, Leash leash) {
        this.manners = manners;
        this.leash = leash;
        this.pipes = new Pipes(command, leash.printing());
    }

    /** Enters the program that a command line names, or refuses it. */
    static Entrant enter(String commandLine) {
        List<String> command = CommandWords.split(commandLine);
        ProcessFamily.checkRunnable(command.get(0));
        Manners manners = new Manners(ConcurrentHashMap.newKeySet(), new AtomicBoolean(), new AtomicInteger());
        return new Entrant(commandLine.strip(), false, leash -> new ProcessContestant(command, manners, leash));
    }

    @Override
    public void begin(long seed) {
        hasAnswered = false;
        answers = 0;
        answeringNanos = 0;
        condition = afterFault();
    }

    private Condition afterFault() {
        return gamesPlayed.get() > 0 ? Condition.SUSPECT : Condition.SPENT;
    }

    @Override
    public Command answer(State state) throws Fault, ParseException, InterruptedException {
        send(state);
        long asked = System.nanoTime();
        Optional<String> line = pipes.nextLine();
        answeringNanos += System.nanoTime() - asked;
        answers++;
        leash.slacken();
        if (line.isEmpty()) {
            throw ended();
        }
        leash.checkPrinting();
        if (pipes.hasOutput()) {
            throw talkedTooMuch();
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
        leash.tighten(gamesPlayed.get() == 0 && !hasAnswered);
        sending = true;
        pipes.send(line.toString());
        sending = false;
    }

    private Fault ended() throws InterruptedException {
        OptionalInt status = pipes.awaitExit();
        return new Fault(status.isEmpty() ? "it closed its output" : "it exited with status " + status.getAsInt());
    }

    private Fault talkedTooMuch() {
        if (pipes.overflowsWithin(LONG_WAIT)) {
            return new Fault("it flooded its output, instead of answering each line with one");
        }
        return new Fault("it answered one line with several; anything but commands belongs on stderr");
    }

    @Override
    public void finish(State last) throws InterruptedException {
        condition = Condition.SPENT;
        send(last);
        leash.slacken();
        if (gamesPlayed.get() == 0
                && (manners.talksOutOfTurn().get() || manners.stalls().get() >= MOST_STALLS)) {
            retire();
        } else if (pipes.staysQuietFor(waitAfter(last.status()))) {
            manners.quietAfter().add(last.status());
            condition = Condition.FIT;
        } else if (pipes.hasOutput()) {
            condition = afterFault();
            if (!manners.talksOutOfTurn().getAndSet(true)) {
                leash.tell("the agent wrote a line after its game had ended, so it is restarted for each game, which is"
                        + " slow; it should answer only while the status is playing");
            }
        }
        gamesPlayed.incrementAndGet();
    }

    private Duration waitAfter(Status ending) {
        if (!manners.quietAfter().contains(ending)) {
            return LONG_WAIT;
        }
        // A stray line would have been read at once, so one answer is left out of the mean.
        long meanNanos = answeringNanos / Math.max(1, answers - 1);
        // A first game follows no stray line, and its time includes the start-up.
        boolean mayBeThinking = gamesPlayed.get() > 0 && meanNanos > THOUGHT.toNanos();
        return mayBeThinking ? Duration.ofNanos(Math.min(2 * meanNanos, LONG_WAIT.toNanos())) : SHORT_WAIT;
    }

    @Override
    public Condition condition() {
        return condition;
    }

    @Override
    public Fault stalled(String complaint) {
        if (gamesPlayed.get() == 1 && !hasAnswered && manners.stalls().incrementAndGet() == MOST_STALLS) {
            leash.tell("the agent stalls after its first game, so it is restarted for each game, which is slow; it"
                    + " should go on reading after a game has ended");
        }
        return new Fault(sending ? "it does not read its input" : complaint + "; does it end each line, and flush it?");
    }

    @Override
    public void retire() throws InterruptedException {
        pipes.hangUp();
        pipes.awaitExit();
    }

    @Override
    public void stop() {
        pipes.kill();
    }
}
