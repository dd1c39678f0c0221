package karst.wumpus.ui.view;

import java.util.Optional;
import karst.wumpus.Sense;

/** A sense that stays in a room and so is drawn there. A stench counts as a smell, and a breeze as a draught. */
public enum Warning {
    SMELL,
    DRAUGHT,
    RUSTLE,
    GLITTER;

    static Optional<Warning> of(Sense sense) {
        return switch (sense) {
            case SMELL, STENCH -> Optional.of(SMELL);
            case DRAUGHT, BREEZE -> Optional.of(DRAUGHT);
            case BATS -> Optional.of(RUSTLE);
            case GLITTER -> Optional.of(GLITTER);
            case BUMP, SCREAM -> Optional.empty();
        };
    }
}
