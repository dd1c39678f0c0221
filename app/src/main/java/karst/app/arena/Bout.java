package karst.app.arena;

import java.text.ParseException;
import java.util.concurrent.atomic.AtomicLong;
import karst.wumpus.Command;
import karst.wumpus.engine.State;
import karst.wumpus.ui.pilot.Pilot;
import karst.wumpus.ui.pilot.Pilots;

/** The questions and answers of one game, which are the same whether it is scored or watched. */
final class Bout {
    private final long seed;
    private final AtomicLong commands = new AtomicLong();

    /** Takes the seed of the agent's own chance. */
    Bout(long seed) {
        this.seed = seed;
    }

    /** Asks until the answer is a command. Any other is refused, and counts towards the limit. */
    Command ask(Contestant contestant, State state) throws Fault, InterruptedException {
        if (commands.get() == 0) {
            contestant.begin(seed);
        }
        State shown = state;
        while (true) {
            try {
                Pilots.checkCommandCount(commands.get(), state);
                Command command = contestant.answer(shown);
                commands.incrementAndGet();
                return command;
            } catch (ParseException nonsense) {
                commands.incrementAndGet();
                shown = state.refusing(String.valueOf(nonsense.getMessage()));
            } catch (Pilot.Forfeit endless) {
                String refusal = shown.error()
                        .map(why -> "; the last was refused: " + why)
                        .orElse("");
                throw new Fault(endless.getMessage() + refusal);
            }
        }
    }

    /** Returns how many answers the agent has given, refused or not. Any thread may ask. */
    long commands() {
        return commands.get();
    }
}
