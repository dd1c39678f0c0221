package karst.wumpus.web.page;

import java.util.Optional;
import karst.wumpus.ui.view.GameViewState;

/**
 * All that the page shows.
 *
 * @param aimed the room that one more tap shoots into, or none
 * @param isMarking whether a tap marks a room
 * @param warning a phrase that says what cannot be saved
 */
public record Screen(GameViewState view, int aimed, boolean isMarking, Optional<String> warning) {}
