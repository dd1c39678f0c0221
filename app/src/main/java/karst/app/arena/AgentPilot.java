package karst.app.arena;

import karst.wumpus.Command;
import karst.wumpus.engine.State;
import karst.wumpus.ui.pilot.Pilot;

/** An agent that a person watches. It is started anew for each game. */
final class AgentPilot implements Pilot {
    private final String name;
    private final Supervisor supervisor;
    private Bout bout = new Bout(0);

    AgentPilot(String name, Supervisor supervisor) {
        this.name = name;
        this.supervisor = supervisor;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void begin(long seed) {
        supervisor.dismiss();
        bout = new Bout(seed);
    }

    @Override
    public Command act(State state) throws Forfeit, InterruptedException {
        Bout current = bout;
        try {
            return supervisor.watch(contestant -> current.ask(contestant, state));
        } catch (Fault fault) {
            supervisor.dismiss();
            throw new Forfeit(String.valueOf(fault.getMessage()));
        }
    }

    @Override
    public void finish(State last) {
        try {
            supervisor.watch(contestant -> {
                contestant.finish(last);
                return last;
            });
        } catch (Fault afterTheGame) {
            supervisor.dismiss();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        supervisor.close();
    }
}
