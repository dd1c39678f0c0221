import info.gridworld.grid.Location;
import karst.actors.JumpingCritter;

/** Roosts until the hunter comes by. Then it jumps twice, and drops the hunter where it first landed. */
public class Bat extends JumpingCritter {
    private final Hunter hunter;

    public Bat(Hunter hunter) {
        super(20);
        this.hunter = hunter;
        setColor(null);
    }

    @Override
    public void act() {
        if (getActors().contains(hunter)) {
            super.act();
            Location drop = getLocation();
            super.act();
            hunter.moveTo(drop);
        }
    }
}
