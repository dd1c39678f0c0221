import info.gridworld.actor.*;

public class FirstBug extends Bug {
    public void act() { super.act(); turn(); }
    public static void main(String[] args) {
        ActorWorld world = new ActorWorld();
        world.add(new FirstBug());
        world.show();
    }
}
