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
import karst.app.protocol.CommandText;
import karst.app.protocol.Protocol;
import karst.wumpus.Command;
import karst.wumpus.Status;
import karst.wumpus.engine.State;

/**
 * A program that reads lines of JSON and writes commands.
 *
 * <p>Nothing marks which line an answer is to, so a reply to a game's last line would pass for the first command of
 * the next. Only waiting can show that none comes, and a long wait after every game would be slow. So the program gets
 * a long one until it has kept quiet after that kind of ending, and a short one from then on. If a line too many still
 * turns up, the game in which it does is played again by a new process.
 */
final class ProcessContestant implements Contestant {
    private static final Duration LONG_WAIT = Duration.ofMillis(200);
    private static final Duration SHORT_WAIT = Duration.ofNanos(50_000);

    private final Manners manners;
    private final Leash leash;
    private final Pipes pipes;
    private boolean hasPlayedBefore;
    private boolean hasAnswered;
    private volatile boolean sending;
    private volatile Condition condition = Condition.FIT;

    /** What all the processes of one program have shown of it. */
    private record Manners(Set<Status> quietAfter, AtomicBoolean talksOutOfTurn) {}

    private ProcessContestant(List<String> command, Manners manners, Leash leash) {
        this.manners = manners;
        this.leash = leash;
        this.pipes = new Pipes(command, leash.printing());
    }

    /** Enters the program that a command line names, or refuses it. */
    static Entrant enter(String commandLine) {
        List<String> command = CommandWords.split(commandLine);
        ProcessFamily.checkRunnable(command.get(0));
        Manners manners = new Manners(ConcurrentHashMap.newKeySet(), new AtomicBoolean());
        return new Entrant(commandLine.strip(), false, leash -> new ProcessContestant(command, manners, leash));
    }

    @Override
    public void begin(long seed) {
        hasAnswered = false;
    }

    @Override
    public Command answer(State state) throws Fault, ParseException, InterruptedException {
        send(state);
        Optional<String> line = pipes.nextLine();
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
            Protocol.print(state, new PrintWriter(line));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        leash.tighten(!hasPlayedBefore && !hasAnswered);
        sending = true;
        pipes.send(line.toString());
        sending = false;
    }

    private Fault ended() throws InterruptedException {
        OptionalInt status = pipes.awaitExit();
        if (status.isEmpty()) {
            return new Fault("it closed its output");
        }
        if (status.getAsInt() == 0 && hasPlayedBefore && !hasAnswered) {
            condition = Condition.SUSPECT; // It may have been on its way out since the last game.
        }
        return new Fault("it exited with status " + status.getAsInt());
    }

    private Fault talkedTooMuch() {
        if (pipes.overflowsWithin(LONG_WAIT)) {
            return new Fault("it flooded its output, instead of answering each line with one");
        }
        condition = hasPlayedBefore ? Condition.SUSPECT : Condition.SPENT;
        return new Fault("it answered one line with several; anything but commands belongs on stderr");
    }

    @Override
    public void finish(State last) throws InterruptedException {
        condition = Condition.SPENT;
        send(last);
        leash.slacken();
        boolean isKnownToKeepQuiet = manners.quietAfter().contains(last.status());
        if (manners.talksOutOfTurn().get() && !hasPlayedBefore) {
            retire();
        } else if (pipes.staysQuietFor(isKnownToKeepQuiet ? SHORT_WAIT : LONG_WAIT)) {
            manners.quietAfter().add(last.status());
            condition = Condition.FIT;
        } else if (pipes.hasOutput()) {
            condition = hasPlayedBefore ? Condition.SUSPECT : Condition.SPENT;
            if (!manners.talksOutOfTurn().getAndSet(true)) {
                leash.tell("the agent wrote a line after its game had ended, so it is restarted for each game, which is"
                        + " slow; it should answer only while the status is playing");
            }
        }
        hasPlayedBefore = true;
    }

    @Override
    public Condition condition() {
        return condition;
    }

    @Override
    public Fault stalled(String complaint) {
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
