package karst.classroom.agent;

import java.io.PrintWriter;
import java.time.Duration;
import karst.wumpus.Command;
import karst.wumpus.engine.State;
import karst.wumpus.ui.pilot.Pilot;

/** Adapts an agent to a front end in which a person watches it play. It is started anew for each game. */
public final class AgentPilot implements Pilot {
    private static final int LINES_SHOWN = 10_000;

    private final String name;
    private final AgentSupervisor supervisor;
    private AgentSession session = new AgentSession(0);

    /**
     * Makes the pilot, and starts nothing yet.
     *
     * @param timeout for one answer
     * @param err gets what the agent prints besides its commands
     */
    public AgentPilot(AgentFactory agent, Duration timeout, PrintWriter err) {
        this.name = agent.name();
        this.supervisor = new AgentSupervisor(agent, timeout, new AgentLog(err, LINES_SHOWN));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void begin(long seed) {
        supervisor.stopAgent();
        session = new AgentSession(seed);
    }

    @Override
    public Command act(State state) throws Forfeit, InterruptedException {
        AgentSession current = session;
        try {
            return supervisor.call(agent -> current.ask(agent, state));
        } catch (AgentFault fault) {
            supervisor.stopAgent();
            throw new Forfeit(String.valueOf(fault.getMessage()));
        }
    }

    @Override
    public void finish(State last) {
        try {
            supervisor.call(agent -> {
                agent.finish(last);
                return last;
            });
        } catch (AgentFault afterTheGame) {
            supervisor.stopAgent();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        supervisor.close();
    }
}
