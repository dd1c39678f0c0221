package karst.app.arena;

import java.io.IOException;
import java.io.PrintWriter;
import karst.app.game.Pilot;
import karst.wumpus.Agent;
import karst.wumpus.Command;
import karst.wumpus.deal.LogicAgent;
import karst.wumpus.engine.State;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The options that choose an agent. */
public final class AgentOptions {
    @CommandLine.Option(names = "--agent", paramLabel = "AGENT", description = "logic.")
    private @Nullable String agent;

    /** Tells whether an agent is chosen. */
    public boolean areGiven() {
        return agent != null;
    }

    /**
     * Starts the chosen agent, for one game at a time.
     *
     * @param err gets what the agent prints besides its commands
     */
    public Pilot pilot(PrintWriter err) throws IOException {
        return new Pilot() {
            private Agent mind = new LogicAgent();

            @Override
            public String name() {
                return "logic";
            }

            @Override
            public void begin(long seed) {
                mind = new LogicAgent();
            }

            @Override
            public Command act(State state) {
                return mind.act(state.percept());
            }

            @Override
            public void finish(State last) {}

            @Override
            public void close() {}
        };
    }
}
