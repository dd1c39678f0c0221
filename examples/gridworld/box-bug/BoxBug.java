import info.gridworld.actor.Bug;

/** A bug that walks round a square, and so plants a square of flowers. */
public class BoxBug extends Bug {
    private final int side;
    private int movesLeft;

    /** Makes a bug that moves so many times along each side. */
    public BoxBug(int length) {
        side = length;
        movesLeft = length;
    }

    /** Moves on; or turns the corner, if the side is finished or the way is blocked. */
    @Override
    public void act() {
        if (movesLeft <= 0 || !canMove()) {
            turn();
            turn();
            movesLeft = side;
            return;
        }
        move();
        movesLeft--;
    }
}
