import karst.generate.Dice;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Game;
import karst.wumpus.Turn;

/** Plays one turn of Hunt the Wumpus, with no front end. */
public final class OneTurn {
    private OneTurn() {}

    public static void main(String[] args) {
        Game game = Game.deal(8, 6, new Dice(7));
        Turn turn = game.play(new Command.Move(Direction.NORTH));
        System.out.println(turn.events());
        System.out.println(game.hunter().room() + " then " + turn.game().hunter().room());
    }
}
