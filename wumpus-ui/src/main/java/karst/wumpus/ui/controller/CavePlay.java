package karst.wumpus.ui.controller;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import karst.wumpus.Command;
import karst.wumpus.Status;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.HintProvider;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;
import karst.wumpus.ui.progress.Conduct;
import karst.wumpus.ui.progress.Standing;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.GameViewState.Mode;
import karst.wumpus.ui.view.PendingInput;

/** Handles the inputs within one game: moves, undo, marks and hints. */
final class CavePlay {
    private final HintProvider hints = new HintProvider();
    private final Optional<String> agent;
    private final UnaryOperator<GameViewState> saver;

    /** The stage of the hint that is shown, if one is. */
    private Hint.Stage stage = Hint.Stage.WHERE;

    /**
     * Takes the name of the agent that plays, if one does.
     *
     * @param saver is given each state whose game has changed, and returns the one to show
     */
    CavePlay(Optional<String> agent, UnaryOperator<GameViewState> saver) {
        this.agent = agent;
        this.saver = saver;
    }

    /** Returns the view of a game just after some events. */
    GameViewState viewOf(Match match, List<Event> events, Standing standing) {
        Optional<State> cleared = events.stream()
                .filter(Event.Descended.class::isInstance)
                .map(event -> ((Event.Descended) event).cleared())
                .findFirst();
        State shown = cleared.orElse(match.state());
        return new GameViewState(
                match,
                shown,
                cleared.map(State::events).orElse(events),
                shown.hunter().facing(),
                PendingInput.NONE,
                shown.status() == Status.LOST ? Optional.of(hints.review(match.journal())) : Optional.empty(),
                "",
                cleared.isPresent() ? Mode.CLEARED : Mode.PLAY,
                agent,
                standing);
    }

    GameViewState apply(GameViewState view, Input input) {
        Journal journal = view.journal();
        if (input == Input.Key.UNDO) {
            // The end shows the whole cave, so only a death, which has its price, can be taken back.
            boolean mayTry = view.mayUndo() || journal.played().isEmpty();
            return mayTry ? moved(view, journal.undo(), List.of()) : refuse(view, "the game is over");
        }
        if (input == Input.Key.REDO) {
            Journal redone = journal.redo();
            return moved(view, redone, redone.state().events());
        }
        if (input instanceof Input.Refused refused) {
            return refuse(view, refused.reason());
        }
        if (input instanceof Input.Order order) {
            return play(view, order.commands(), true);
        }
        return journal.state().isOver() ? view : whilePlaying(view, input);
    }

    private GameViewState whilePlaying(GameViewState view, Input input) {
        if (input == Input.Key.HINT || input == Input.Key.ANSWER) {
            return hint(view, input == Input.Key.ANSWER);
        }
        if (input == Input.Key.BACK) {
            return view.withPending(PendingInput.NONE).withHint(Optional.empty());
        }
        Optional<Hint> answer = view.hint().filter(Hint::isAnswer);
        if (input == Input.Key.ENTER && view.pending().isEmpty() && answer.isPresent()) {
            return follow(view, answer.get().command());
        }
        if (input == Input.Key.EXPLORE) {
            return explore(view);
        }
        if (input instanceof Input.WalkTo walk) {
            return walkTo(view, walk.room());
        }
        if (input instanceof Input.Mark mark) {
            return mark(view, mark.room(), mark.isSafe());
        }
        if (input instanceof Input.NextMark next) {
            int room = next.room();
            return mark(
                    view,
                    room,
                    view.visible().has(room, Feature.MARK) || view.visible().has(room, Feature.SAFE_MARK));
        }
        Gesture gesture = gestureOf(view, input);
        GameViewState pending = view.withPending(gesture.pending());
        return gesture.action().map(action -> apply(pending, action)).orElse(pending);
    }

    private static Gesture gestureOf(GameViewState view, Input input) {
        return switch (view.controls()) {
            case NUMBERS -> new NumberControls(view.pending(), view.shown()).read(input);
            case ROOMS -> new PackControls(view.pending(), view.visible()).read(input);
            case DOORS, TURNS -> new GridControls(view.pending(), view.shown()).read(input);
        };
    }

    private GameViewState hint(GameViewState view, boolean isWhole) {
        boolean isNew = view.hint().isEmpty();
        if (isWhole || !(isNew || stage == Hint.Stage.WHERE)) {
            stage = Hint.Stage.ANSWER;
        } else {
            stage = isNew ? Hint.Stage.WHERE : Hint.Stage.WHY;
        }
        GameViewState next =
                view.withPending(PendingInput.NONE).withHint(Optional.of(hints.hint(view.journal(), stage)));
        return isNew ? saver.apply(charged(next, new Conduct(0, 1, 0))) : next;
    }

    /** A step that shows nothing new is on the way to what the hint is about, so that hint goes on, at no more cost. */
    private GameViewState follow(GameViewState view, Command command) {
        GameViewState next = play(view, List.of(command), true);
        boolean isOnTheWay = !next.isOver()
                && !view.visible().isPack()
                && next.mode() == Mode.PLAY
                && next.events().stream().allMatch(Event.Walked.class::isInstance)
                && view.shown().hasVisited(next.shown().hunter().room());
        return isOnTheWay ? next.withHint(Optional.of(hints.hint(next.journal(), Hint.Stage.ANSWER))) : next;
    }

    private GameViewState mark(GameViewState view, int room, boolean isSafe) {
        Cave cave = view.shown().cave();
        if (!(cave instanceof GridCave || cave.isRoom(room))) {
            return refuse(view, "there is no room " + room);
        }
        if (view.visible().isPack() && view.visible().hasVisited(room)) {
            return refuse(view, "only a closed room can be marked");
        }
        return saver.apply(view.withJournal(view.journal().toggleMark(room, isSafe), view.facing()));
    }

    private GameViewState explore(GameViewState view) {
        if (view.controls() != Rules.Controls.DOORS) {
            return refuse(view, "only the standard rules and the descent have exploring");
        }
        List<Command> walk = Exploration.from(view.shown());
        return walk.isEmpty()
                ? refuse(view, "no new room is plainly safe, so it is time to think")
                : play(view, walk, false);
    }

    private GameViewState walkTo(GameViewState view, int room) {
        if (view.visible().isPack()) {
            return refuse(view, "getting about is free; " + view.rules().usage());
        }
        if (room == view.shown().hunter().room()) {
            return refuse(view, "you are there already");
        }
        List<Command> way = hints.wayTo(view.journal(), room);
        if (way.isEmpty()) {
            return refuse(view, "you know no safe way there");
        }
        // Only the player can judge a room that has not been visited, and stopping at some would tell which are safe.
        if (view.shown().hasVisited(room) || CommandRun.steps(way) == 1) {
            return play(view, way, true);
        }
        return play(view, way.subList(0, way.size() - 1), true)
                .withNotice("You stop short of a room that you have not been in.");
    }

    private GameViewState play(GameViewState view, List<Command> commands, boolean isCautious) {
        CommandRun.Odds odds = agent.isPresent() ? (journal, command) -> Optional.empty() : hints::odds;
        CommandRun run = CommandRun.of(view.journal(), commands, odds, isCautious);
        if (run.journal().state().error().isPresent()) {
            return view.withJournal(run.journal(), commands.get(0).way().orElse(view.facing()));
        }
        GameViewState next = moved(charged(view, run.conduct()), run.journal(), run.events());
        return run.luck()
                .map(open -> next.withNotice("Lucky! That was not proved. " + open))
                .orElse(next);
    }

    private GameViewState moved(GameViewState view, Journal journal, List<Event> events) {
        if (journal.state().error().isPresent()) {
            return view.withJournal(journal, view.facing());
        }
        GameViewState next = viewOf(view.match().with(journal), events, view.standing());
        if (view.visible().isPack() && !next.isOver()) {
            next = next.withPending(PendingInput.pointingAt(view.pending().pointer()));
        }
        return journal.state().status() == Status.QUIT ? next : saver.apply(next);
    }

    private static GameViewState charged(GameViewState view, Conduct more) {
        return view.withProgress(view.match().conduct().plus(more), view.standing());
    }

    private static GameViewState refuse(GameViewState view, String reason) {
        return view.withJournal(view.journal().refusing(reason), view.facing());
    }
}
