package karst.app.game;

import java.util.List;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Event;
import karst.wumpus.Game;
import karst.wumpus.Status;
import karst.wumpus.Turn;

/**
 * One moment of a sitting at the window or the terminal: the game, and what the keys have done besides playing it.
 *
 * @param deal how this game began
 * @param game the game now
 * @param events what the latest input made happen in it
 * @param facing the way that the hunter last went or aimed
 * @param armed whether the bow is drawn, so that the next direction shoots
 * @param mode what is on the screen
 */
public record Session(Deal deal, Game game, List<Event> events, Direction facing, boolean armed, Mode mode) {
    /** What is on the screen. */
    public enum Mode {
        PLAY,
        PAUSE,
        HELP,
        QUIT
    }

    /** Returns the start of a game. */
    public static Session begin(Deal deal) {
        Direction firstDoor =
                deal.game().cave().doors(deal.game().hunter().room()).get(0);
        return new Session(deal, deal.game(), List.of(), firstDoor, false, Mode.PLAY);
    }

    /** Tells whether the game has been won or lost. */
    public boolean isDecided() {
        return game.status() != Status.PLAYING;
    }

    /** Returns the next moment, which is this very one if the input means nothing now. */
    public Session after(Input input) {
        return switch (input) {
            case NORTH -> go(Direction.NORTH);
            case EAST -> go(Direction.EAST);
            case SOUTH -> go(Direction.SOUTH);
            case WEST -> go(Direction.WEST);
            case BOW -> mode == Mode.PLAY ? withBow(!armed) : in(Mode.PLAY);
            case BACK -> mode == Mode.PLAY ? withBow(false) : in(Mode.PLAY);
            case NEW_CAVE -> begin(deal.next());
            case REPLAY -> begin(deal);
            case PAUSE -> in(mode == Mode.PAUSE ? Mode.PLAY : Mode.PAUSE);
            case HELP -> in(mode == Mode.HELP ? Mode.PLAY : Mode.HELP);
            case QUIT -> in(Mode.QUIT);
        };
    }

    private Session go(Direction way) {
        if (mode != Mode.PLAY || isDecided()) {
            return this;
        }
        Turn turn = game.play(armed ? new Command.Shoot(way) : new Command.Move(way));
        return new Session(
                deal,
                turn.game(),
                turn.events(),
                way,
                armed && turn.game().hunter().arrows() > 0,
                mode);
    }

    private Session withBow(boolean drawn) {
        return (isDecided() || drawn == armed) ? this : new Session(deal, game, List.of(), facing, drawn, mode);
    }

    private Session in(Mode next) {
        return new Session(deal, game, List.of(), facing, armed, next);
    }
}
