import karst.wumpus.Agent;
import karst.wumpus.Game;
import karst.wumpus.Status;
import karst.wumpus.games.Dealer;

/** Has the logic agent play one game of Hunt the Wumpus, with no front end. */
public final class OneGame {
    private OneGame() {}

    public static void main(String[] args) {
        Dealer dealer = Dealer.standard().size(12, 9).pits(2);
        Game game = dealer.deal(7);
        Agent agent = Dealer.logicAgent();
        while (game.status() == Status.PLAYING) {
            game = game.play(agent.act(game.percept()));
        }
        System.out.println(dealer.idOf(7) + " " + game.status() + " " + game.score());
    }
}
