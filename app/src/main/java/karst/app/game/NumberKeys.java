package karst.app.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.wumpus.Command;
import karst.wumpus.cave.Cave;
import karst.wumpus.classic.ClassicRules;
import karst.wumpus.engine.State;

/** What keys and clicks mean among numbered rooms. A number is typed, or the arrow keys step through the exits. */
final class NumberKeys {
    private static final int MOST_DIGITS = 4;

    private final Hands hands;
    private final State state;

    NumberKeys(Hands hands, State state) {
        this.hands = hands;
        this.state = state;
    }

    Hands.Gesture read(Input input) {
        if (input instanceof Input.Click click) {
            return click(click.room());
        }
        if (input instanceof Input.Digit digit) {
            String kept = hands.typed().length() < MOST_DIGITS ? hands.typed() : "";
            return hands.typing(kept + digit.digit()).only();
        }
        return input instanceof Input.Key key ? press(key) : hands.only();
    }

    private Hands.Gesture press(Input.Key key) {
        boolean hasNumber = !hands.typed().isEmpty();
        return switch (key) {
            case EAST, SOUTH -> step(1);
            case WEST, NORTH -> step(-1);
            case BOW -> hands.armed() && hasNumber ? aimAt(hands.chosen()) : hands.togglingBow(state);
            case ENTER -> enter();
            case ERASE -> erase();
            case MARK ->
                hands.typing("")
                        .doing(hasNumber ? new Input.Mark(hands.chosen()) : new Input.Refused("type a room, then M"));
            default -> hands.only();
        };
    }

    private Hands.Gesture step(int by) {
        int from = hands.aim().isEmpty() ? state.hunter().room() : lastAimedAt();
        if (!state.hasVisited(from)) {
            return hands.doing(new Input.Refused("you do not know where room " + from + " leads; type a number"));
        }
        List<Integer> exits = state.cave().exits(from);
        int now = exits.indexOf(hands.chosen());
        int next = Math.floorMod(now < 0 && by < 0 ? by : now + by, exits.size());
        return hands.typing(String.valueOf(exits.get(next))).only();
    }

    private Hands.Gesture enter() {
        if (!hands.armed()) {
            return hands.typed().isEmpty() ? hands.only() : walkTo(hands.chosen());
        }
        Hands.Gesture aimed = hands.typed().isEmpty() ? hands.only() : aimAt(hands.chosen());
        List<Integer> aim = aimed.hands().aim();
        return aimed.deed().isPresent() || aim.isEmpty()
                ? aimed
                : aimed.hands().doing(new Input.Order(Command.shoot(aim)));
    }

    private Hands.Gesture erase() {
        if (!hands.typed().isEmpty() || hands.aim().isEmpty()) {
            return hands.typing(hands.typed().replaceFirst(".$", "")).only();
        }
        return aiming(hands.aim().subList(0, hands.aim().size() - 1));
    }

    private Hands.Gesture click(int room) {
        if (room == state.hunter().room() && hands.aim().isEmpty()) {
            return hands.togglingBow(state);
        }
        if (!hands.armed()) {
            return walkTo(room);
        }
        return !hands.aim().isEmpty() && room == lastAimedAt()
                ? hands.doing(new Input.Order(Command.shoot(hands.aim())))
                : aimAt(room);
    }

    private Hands.Gesture walkTo(int room) {
        boolean nextDoor = state.cave().exits(state.hunter().room()).contains(room);
        return Hands.FREE.doing(nextDoor ? new Input.Order(Command.move(room)) : new Input.WalkTo(room));
    }

    private Hands.Gesture aimAt(int room) {
        List<Integer> aim = Stream.concat(hands.aim().stream(), Stream.of(room)).toList();
        Optional<String> flaw =
                state.cave().isRoom(room) ? ClassicRules.flawInAim(aim) : Optional.of("there is no room " + room);
        return flaw.isPresent() ? hands.typing("").doing(new Input.Refused(flaw.get())) : aiming(aim);
    }

    private static Hands.Gesture aiming(List<Integer> aim) {
        return new Hands(true, aim, "", Cave.NOWHERE).only();
    }

    private int lastAimedAt() {
        return hands.aim().get(hands.aim().size() - 1);
    }
}
