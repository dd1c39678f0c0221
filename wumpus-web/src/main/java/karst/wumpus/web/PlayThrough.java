package karst.wumpus.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import karst.wumpus.deal.GameId;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.Narrator;
import karst.wumpus.ui.wording.ProgressText;
import karst.wumpus.web.storage.StoredText;

/** A whole game as text: every hint and what came of following it, and then its save, read back. */
final class PlayThrough {
    private PlayThrough() {}

    static String of(String id) {
        GameController controller = new GameController(Match.of(GameId.read(id, Optional.empty())));
        StringBuilder text = new StringBuilder();
        while (!controller.view().match().state().isOver()) {
            controller
                    .apply(Input.Key.ANSWER)
                    .hint()
                    .ifPresent(hint -> text.append(hint.reason()).append(hint.proof()));
            GameViewState view = controller.apply(Input.Key.ENTER);
            text.append(' ')
                    .append(Narrator.news(view))
                    .append(' ')
                    .append(view.notice())
                    .append('\n');
        }
        GameViewState end = controller.view();
        end.hint().ifPresent(review -> text.append(review.reason()));
        Match reopened = StoredText.read(StoredText.of(end.match()).getBytes(UTF_8), id);
        return text + ProgressText.result(end) + '\n' + StoredText.of(reopened);
    }
}
