package karst.editor.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.crowd.Crowd;
import karst.crowd.Unit;
import karst.maze.Cell;
import karst.path.PathFinder;
import karst.text.Refusal;

/** The editor's crowd, whose units are dealt out among the goals, and which ticks by the frames' time. */
public final class CrowdRun {
    private static final int MOST_UNITS = 20_000;

    private static final double TICKS_PER_SECOND = 10;
    private static final long SEED = 1;

    private Crowd crowd;
    private List<Cell> goals;

    /** Where the units stood before the latest tick, and how much of their steps has been shown. */
    private final Map<Unit, Cell> before = new HashMap<>();

    private double shown = 1;

    /** Takes a finder for a mover of one cell. */
    public CrowdRun(PathFinder finder, List<Cell> goals) {
        this.crowd = Crowd.on(finder, SEED);
        this.goals = goals;
    }

    public List<Unit> units() {
        return crowd.units();
    }

    /** Returns the cell that a unit is stepping from. */
    public Cell cellBefore(Unit unit) {
        return before.getOrDefault(unit, unit.cell());
    }

    /** Returns how far the units have come in their steps, from 0 to 1. */
    public double shareOfStep() {
        return shown;
    }

    /** Returns which of the goals a unit has, from 0. */
    public int teamOf(Unit unit) {
        return unit.goal().map(goals::indexOf).orElse(0);
    }

    public long count(Unit.Status status) {
        return units().stream().filter(unit -> unit.status() == status).count();
    }

    /**
     * Drops a unit on each of some cells that is free.
     *
     * @throws Refusal if there are {@link #MOST_UNITS}
     */
    public void drop(List<Cell> cells) {
        for (Cell cell : cells) {
            if (units().size() == MOST_UNITS) {
                throw new Refusal("the editor takes at most " + MOST_UNITS + " units");
            }
            if (crowd.isFree(cell)) {
                crowd.add(cell).goTo(goalOf(units().size() - 1));
            }
        }
    }

    public void remove(List<Cell> cells) {
        cells.forEach(cell -> crowd.unitAt(cell).ifPresent(crowd::remove));
    }

    /** Gives the units other goals. While there are as many as before, each keeps to its pin. */
    public void sendTo(List<Cell> next) {
        List<Integer> teams = units().stream().map(this::teamOf).toList();
        boolean keepsTeams = next.size() == goals.size();
        goals = next;
        for (int index = 0; index < teams.size(); index++) {
            units().get(index).goTo(goalOf(keepsTeams ? teams.get(index) : index));
        }
    }

    /** Goes on with another finder of the same maze. A unit that cannot stand where it is, is dropped. */
    public void use(PathFinder finder) {
        List<Unit> old = units();
        crowd = Crowd.on(finder, SEED);
        before.clear();
        old.stream()
                .filter(unit -> crowd.isFree(unit.cell()))
                .forEach(unit -> crowd.add(unit.cell()).goTo(goalOf(teamOf(unit))));
    }

    public boolean isBusy() {
        return !units().isEmpty() && (shown < 1 || !crowd.isAtRest());
    }

    /** Plays on for a frame of so many seconds, with at most one tick. */
    public void play(double seconds) {
        double due = shown + seconds * TICKS_PER_SECOND;
        if (due > 1 && !units().isEmpty() && !crowd.isAtRest()) {
            before.clear();
            units().forEach(unit -> before.put(unit, unit.cell()));
            crowd.tick();
            due--;
        }
        shown = Math.min(1, due);
    }

    private Cell goalOf(int number) {
        return goals.get(number % goals.size());
    }
}
