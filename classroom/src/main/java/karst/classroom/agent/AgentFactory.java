package karst.classroom.agent;

import java.util.function.Function;
import java.util.function.LongFunction;
import karst.wumpus.Agent;
import karst.wumpus.Command;
import karst.wumpus.engine.State;

/**
 * Starts the agent that the user has named, any number of times.
 *
 * @param name what to call it
 * @param isTrusted whether it is Karst's own, and so needs no supervision
 * @param starter starts it
 */
public record AgentFactory(String name, boolean isTrusted, Function<AgentLimits, RunningAgent> starter) {
    /** Returns the factory of one of Karst's own agents, which is made for each game from a seed. */
    public static AgentFactory builtIn(String name, LongFunction<Agent> maker) {
        return new AgentFactory(name, true, limits -> new BuiltIn(maker));
    }

    private static final class BuiltIn implements RunningAgent {
        private final LongFunction<Agent> maker;
        private Agent agent = percept -> Command.QUIT;

        BuiltIn(LongFunction<Agent> maker) {
            this.maker = maker;
        }

        @Override
        public void begin(long seed) {
            agent = maker.apply(seed);
        }

        @Override
        public Command answer(State state) {
            return agent.act(state.percept());
        }
    }
}
