package karst.classroom.agent;

import java.text.ParseException;
import java.util.concurrent.atomic.AtomicLong;
import karst.wumpus.Command;
import karst.wumpus.engine.State;
import karst.wumpus.ui.pilot.Pilot;
import karst.wumpus.ui.pilot.Pilots;

/** Asks an agent for the commands of one game, and counts them. It serves scored and watched games alike. */
public final class AgentSession {
    private final long seed;
    private final AtomicLong commands = new AtomicLong();

    /** Takes the seed of the agent's random numbers. */
    public AgentSession(long seed) {
        this.seed = seed;
    }

    /** Asks until the answer is a command. Any other is refused, and counts towards the limit. */
    public Command ask(RunningAgent agent, State state) throws AgentFault, InterruptedException {
        if (commands.get() == 0) {
            agent.begin(seed);
        }
        State shown = state;
        while (true) {
            try {
                Pilots.checkCommandCount(commands.get(), state);
                Command command = agent.answer(shown);
                commands.incrementAndGet();
                return command;
            } catch (ParseException unparsable) {
                commands.incrementAndGet();
                shown = state.refusing(String.valueOf(unparsable.getMessage()));
            } catch (Pilot.Forfeit endless) {
                String refusal = shown.error()
                        .map(why -> "; the last was refused: " + why)
                        .orElse("");
                throw new AgentFault(endless.getMessage() + refusal);
            }
        }
    }

    /** Returns how many answers the agent has given, refused or not. Any thread may ask. */
    public long commands() {
        return commands.get();
    }
}
