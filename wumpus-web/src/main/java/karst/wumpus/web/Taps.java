package karst.wumpus.web;

import java.util.List;
import karst.wumpus.cave.Cave;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;

/** Turns taps on rooms into inputs. A finger slips more easily than a mouse, so the first tap of a shot only aims. */
final class Taps {
    private int aimed = Cave.NOWHERE;
    private boolean isMarking;

    /** Returns the room that one more tap shoots into, or none. */
    int aimed() {
        return aimed;
    }

    /** Tells whether the next tap marks its room, for those who cannot press long. */
    boolean isMarking() {
        return isMarking;
    }

    void toggleMarking() {
        aimed = Cave.NOWHERE;
        isMarking = !isMarking;
    }

    void forget() {
        aimed = Cave.NOWHERE;
        isMarking = false;
    }

    List<Input> on(int room, GameViewState view) {
        boolean confirms = room == aimed;
        aimed = Cave.NOWHERE;
        if (isMarking) {
            return List.of(new Input.NextMark(room));
        }
        if (!wouldShoot(room, view)) {
            return List.of(new Input.Click(room));
        }
        if (!confirms) {
            aimed = room;
            return List.of();
        }
        return view.armed() ? List.of(new Input.Click(room)) : List.of(Input.Key.BOW, new Input.Click(room));
    }

    /** Among numbered rooms, the controller itself asks for the last room twice. */
    private static boolean wouldShoot(int room, GameViewState view) {
        VisibleCave visible = view.visible();
        if (view.isOver() || view.controls() == Rules.Controls.NUMBERS || room == visible.here()) {
            return false;
        }
        if (view.controls() == Rules.Controls.TURNS) {
            return view.armed();
        }
        return view.nextTargets().contains(room) && (view.armed() || visible.has(room, Feature.MARK));
    }
}
