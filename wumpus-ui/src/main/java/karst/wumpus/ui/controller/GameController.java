package karst.wumpus.ui.controller;

import java.util.List;
import java.util.Optional;
import karst.text.Refusal;
import karst.text.Texts;
import karst.wumpus.Command;
import karst.wumpus.Status;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.HintProvider;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;
import karst.wumpus.ui.pilot.Pilot;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.GameViewState.Mode;
import karst.wumpus.ui.view.PendingInput;

/**
 * The controller that every front end drives: it turns each {@link Input} into the next {@link GameViewState}, through
 * one game after another, and tells a {@link GameStore} what to save. It waits for nothing but an agent's move. Not
 * thread-safe.
 */
public final class GameController {
    private final HintProvider hints = new HintProvider();
    private final GameStore store;
    private final Optional<WatchedAgent> watched;

    private GameViewState view;

    /** The game that Undo brings back at the start of this one, so that a slip onto N costs nothing. */
    private Optional<Match> givenUp = Optional.empty();

    /** The game to start if an offer is declined. */
    private Optional<Match> ifDeclined = Optional.empty();

    private Optional<String> failureTold = Optional.empty();
    private Optional<String> forfeit = Optional.empty();

    /** Begins with a game that a person plays, or watches an agent play. */
    public GameController(Match match, GameStore store, Optional<Pilot> pilot) {
        this.store = store;
        this.watched = pilot.map(WatchedAgent::new);
        this.view = begin(match);
    }

    /** Begins with a game that a person plays, and saves nothing. */
    public GameController(Match match) {
        this(match, GameStore.NONE, Optional.empty());
    }

    /** Asks first whether to go on with an unfinished game. */
    public void offer(Match unfinished) {
        view = offering(unfinished, view.match());
    }

    private GameViewState offering(Match unfinished, Match fresh) {
        ifDeclined = Optional.of(fresh);
        store.begin(unfinished);
        return viewOf(unfinished, List.of()).withMode(Mode.OFFER);
    }

    /** Returns what to show now. */
    public GameViewState view() {
        return view;
    }

    /** Tells whether it is an agent's turn, so that {@link #advance} should be called after a while. */
    public boolean awaitsAgent() {
        boolean running = view.mode() == Mode.PLAY || view.mode() == Mode.CLEARED;
        return running && !view.match().state().isOver() && watched.isPresent();
    }

    /** Has the agent make a move, and waits for it. */
    public GameViewState advance() throws InterruptedException {
        if (view.mode() == Mode.CLEARED) {
            return apply(Input.Key.ENTER);
        }
        WatchedAgent agent = watched.orElseThrow();
        view = view.withoutNews();
        try {
            Command command = agent.ask();
            GameViewState next = play(List.of(command));
            agent.tell(next.match().state());
            return publish(next.withNotice(Texts.sentence("the agent plays " + command)));
        } catch (Pilot.Forfeit broken) {
            forfeit = Optional.of("the agent forfeits, which in the arena is a loss: " + broken.getMessage());
            return publish(play(List.of(Command.QUIT)).withNotice(Texts.sentence(Texts.inert(forfeit.get()))));
        }
    }

    /** Says that the agent has forfeited a game, and why, if it has. */
    public Optional<String> forfeit() {
        return forfeit;
    }

    /** Handles an input, and returns what to show next. */
    public GameViewState apply(Input input) {
        view = view.withoutNews();
        return publish(input instanceof Input.Key key ? press(key) : act(input));
    }

    /** Makes a state the current one. A failure to save is told once. */
    private GameViewState publish(GameViewState next) {
        Optional<String> failure = store.failure();
        boolean isNews = failure.isPresent() && !failure.equals(failureTold);
        failureTold = failure;
        view = isNews ? next.withNotice(Texts.sentence(Texts.inert(failure.get()))) : next;
        return view;
    }

    private GameViewState press(Input.Key key) {
        if (key == Input.Key.QUIT) {
            return view.withMode(Mode.QUIT);
        }
        if (view.mode() == Mode.OFFER) {
            return switch (key) {
                case ENTER, BOW, REDO, BACK -> saved(view.withMode(Mode.PLAY));
                case NEW_CAVE -> switchTo(ifDeclined.orElseThrow());
                default -> view;
            };
        }
        return switch (key) {
            case NEW_CAVE -> newCave();
            case REPLAY -> switchTo(view.match().with(view.journal().again()));
            case PAUSE -> toggling(Mode.PAUSE);
            case HELP -> toggling(Mode.HELP);
            default -> act(key);
        };
    }

    private GameViewState toggling(Mode overlay) {
        return view.mode() == overlay ? withoutOverlay() : view.withMode(overlay);
    }

    private GameViewState withoutOverlay() {
        boolean cleared = view.shown().depth() != view.match().state().depth();
        return view.withMode(cleared ? Mode.CLEARED : Mode.PLAY);
    }

    private GameViewState act(Input input) {
        if (input instanceof Input.Notice notice) {
            return view.withNotice(notice.text());
        }
        if (input instanceof Input.Load load) {
            Match chosen = load.match();
            Optional<Match> unfinished =
                    chosen.journal().played().isEmpty() ? store.unfinished(chosen.id()) : Optional.empty();
            return unfinished.map(left -> offering(left, chosen)).orElseGet(() -> begin(chosen));
        }
        boolean goesOn = input == Input.Key.ENTER || input == Input.Key.BOW || input == Input.Key.BACK;
        return switch (view.mode()) {
            case PLAY -> watched.isPresent() ? view : actInCave(input);
            case CLEARED -> goesOn ? viewOf(view.match(), List.of()) : view;
            case PAUSE, HELP -> goesOn ? withoutOverlay() : view;
            case OFFER, QUIT -> view;
        };
    }

    private GameViewState actInCave(Input input) {
        Journal journal = view.journal();
        if (input == Input.Key.UNDO) {
            return undo();
        }
        if (input == Input.Key.REDO) {
            Journal redone = journal.redo();
            return moved(redone, redone.state().events());
        }
        if (input instanceof Input.Refused refused) {
            return refuse(refused.reason());
        }
        if (input instanceof Input.Order order) {
            return play(order.commands());
        }
        return journal.state().isOver() ? view : whilePlaying(input);
    }

    /** The end shows the whole cave, so only a death, which has its price, can be taken back. */
    private GameViewState undo() {
        Journal journal = view.journal();
        if (journal.played().isEmpty() && givenUp.isPresent()) {
            Match back = givenUp.get();
            givenUp = Optional.empty();
            return saved(begin(back));
        }
        return view.mayUndo() || journal.played().isEmpty()
                ? moved(journal.undo(), List.of())
                : refuse("the game is over");
    }

    private GameViewState whilePlaying(Input input) {
        Journal journal = view.journal();
        if (input == Input.Key.HINT) {
            return view.withPending(PendingInput.NONE).withHint(Optional.of(hints.hint(journal)));
        }
        if (input == Input.Key.BACK) {
            return view.withPending(PendingInput.NONE).withHint(Optional.empty());
        }
        if (input == Input.Key.ENTER && view.pending().isEmpty() && view.hint().isPresent()) {
            return play(List.of(view.hint().get().command()));
        }
        if (input instanceof Input.WalkTo walk) {
            return walkTo(walk.room());
        }
        if (input instanceof Input.Mark mark) {
            return mark(mark.room());
        }
        Gesture gesture = journal.state().rules().controls() == Rules.Controls.NUMBERS
                ? new NumberControls(view.pending(), journal.state()).read(input)
                : new GridControls(view.pending(), journal.state()).read(input);
        view = view.withPending(gesture.pending());
        return gesture.action().map(this::actInCave).orElse(view);
    }

    private GameViewState mark(int room) {
        Cave cave = view.shown().cave();
        return cave instanceof GridCave || cave.isRoom(room)
                ? saved(view.withJournal(view.journal().toggleMark(room), view.facing()))
                : refuse("there is no room " + room);
    }

    private GameViewState walkTo(int room) {
        if (room == view.shown().hunter().room()) {
            return refuse("you are there already");
        }
        List<Command> way = hints.wayTo(view.journal(), room);
        if (way.isEmpty()) {
            return refuse("you know no safe way there");
        }
        // Only the player can judge a room that has not been visited, and stopping at some would tell which are safe.
        if (view.shown().hasVisited(room) || CommandRun.steps(way) == 1) {
            return play(way);
        }
        return play(way.subList(0, way.size() - 1)).withNotice("You stop short of a room that you have not been in.");
    }

    private GameViewState play(List<Command> commands) {
        CommandRun run = CommandRun.of(view.journal(), commands);
        return run.journal().state().error().isPresent()
                ? view.withJournal(run.journal(), commands.get(0).way().orElse(view.facing()))
                : moved(run.journal(), run.events());
    }

    private GameViewState moved(Journal journal, List<Event> events) {
        if (journal.state().error().isPresent()) {
            return view.withJournal(journal, view.facing());
        }
        GameViewState next = viewOf(view.match().with(journal), events);
        return journal.state().status() == Status.QUIT ? next : saved(next);
    }

    /** Only playing a game has it saved, so that merely dealing one replaces no other. */
    private GameViewState saved(GameViewState next) {
        store.save(next.match());
        return next;
    }

    private GameViewState refuse(String reason) {
        return view.withJournal(view.journal().refusing(reason), view.facing());
    }

    private GameViewState newCave() {
        try {
            return switchTo(view.match().next());
        } catch (Refusal impossible) {
            return view.withNotice(Texts.sentence(String.valueOf(impossible.getMessage())));
        }
    }

    private GameViewState switchTo(Match next) {
        if (view.match().isUnderWay() && watched.isEmpty()) {
            store.setAside(view.match());
            givenUp = Optional.of(view.match());
        }
        return begin(next).withNotice(givenUp.isPresent() ? "Undo brings back the game that you left." : "");
    }

    /** An agent has seen none of a saved game's moves, so it plays that cave from the start. */
    private GameViewState begin(Match match) {
        Match first = watched.isEmpty()
                ? match
                : match.with(new Journal(match.journal().opening()));
        ifDeclined = Optional.empty();
        store.begin(first);
        watched.ifPresent(agent -> agent.begin(first.state()));
        return viewOf(first, List.of());
    }

    private GameViewState viewOf(Match match, List<Event> events) {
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
                watched.map(WatchedAgent::name));
    }
}
