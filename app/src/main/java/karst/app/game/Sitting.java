package karst.app.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.app.saves.Keeper;
import karst.text.Refusal;
import karst.text.Texts;
import karst.wumpus.Command;
import karst.wumpus.Status;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Coach;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;
import karst.wumpus.ui.pilot.Pilot;
import karst.wumpus.ui.save.Match;

/**
 * A player at the game, through one cave after another: it turns each {@link Input} into the next {@link Session}, and
 * has the game kept. Every front end is a loop around this. Not thread-safe.
 */
public final class Sitting {
    private final Coach coach = new Coach();
    private final Keeper keeper;
    private final Optional<Watch> watch;

    /** Volatile for {@link #isResumable}, which a signal's thread may call. */
    private volatile Session session;

    /** The game that Undo brings back at the start of this one, so that a slip onto N costs nothing. */
    private Optional<Match> givenUp = Optional.empty();

    /** The game to start if an offer is declined. */
    private Optional<Match> instead = Optional.empty();

    private Optional<String> troubleTold = Optional.empty();
    private Optional<String> forfeit = Optional.empty();

    /** Begins a sitting in which a person plays, or watches an agent. */
    public Sitting(Match match, Keeper keeper, Optional<Pilot> pilot) {
        this.keeper = keeper;
        this.watch = pilot.map(Watch::new);
        this.session = begin(match);
    }

    /** Begins a sitting that keeps nothing. */
    public Sitting(Match match) {
        this(match, Keeper.idle(), Optional.empty());
    }

    /** Asks first whether to go on with an unfinished game. */
    public void offer(Match unfinished) {
        session = offering(unfinished, session.match());
    }

    /** Notes that the player is told of an unfinished game without being asked, and may load it or play over it. */
    public void mention(Match unfinished) {
        keeper.noteOffer(unfinished);
    }

    private Session offering(Match unfinished, Match fresh) {
        instead = Optional.of(fresh);
        keeper.takeUp(unfinished);
        return showing(unfinished, List.of()).in(Session.Mode.OFFER);
    }

    /** Returns the present moment. */
    public Session session() {
        return session;
    }

    /** Tells whether the game, if it is left now, will be offered at the next start. */
    public boolean isResumable() {
        keeper.flush();
        return keeper.shelves() && session.match().isUnderWay();
    }

    /** Tells whether it is an agent's turn, so that {@link #advance} should be called after a while. */
    public boolean awaitsAgent() {
        boolean running = session.mode() == Session.Mode.PLAY || session.mode() == Session.Mode.CLEARED;
        return running && !session.match().state().isOver() && watch.isPresent();
    }

    /** Has the agent make a move, and waits for it. */
    public Session advance() throws InterruptedException {
        if (session.mode() == Session.Mode.CLEARED) {
            return apply(Input.Key.ENTER);
        }
        Watch agent = watch.orElseThrow();
        session = session.quiet();
        try {
            Command command = agent.ask();
            Session next = play(List.of(command));
            agent.tell(next.match().state());
            return settle(next.telling(Texts.sentence("the agent plays " + command)));
        } catch (Pilot.Forfeit broken) {
            forfeit = Optional.of("the agent forfeits, which in the arena is a loss: " + broken.getMessage());
            return settle(play(List.of(Command.QUIT)).telling(Texts.sentence(Texts.inert(forfeit.get()))));
        }
    }

    /** Returns what a program's user must be told once the sitting is over: a forfeit, or trouble with a save. */
    public List<String> lastWords() {
        keeper.flush();
        return Stream.of(forfeit, keeper.shelfTrouble(), keeper.diversion())
                .flatMap(Optional::stream)
                .toList();
    }

    /** Returns the next moment. */
    public Session apply(Input input) {
        session = session.quiet();
        return settle(input instanceof Input.Key key ? press(key) : act(input));
    }

    private Session settle(Session next) {
        Optional<String> trouble = keeper.trouble();
        boolean isNews = trouble.isPresent() && !trouble.equals(troubleTold);
        troubleTold = trouble;
        session = isNews ? next.telling(Texts.sentence(Texts.inert(trouble.get()))) : next;
        return session;
    }

    private Session press(Input.Key key) {
        if (key == Input.Key.QUIT) {
            return session.in(Session.Mode.QUIT);
        }
        if (session.mode() == Session.Mode.OFFER) {
            return switch (key) {
                case ENTER, BOW, REDO, BACK -> kept(session.in(Session.Mode.PLAY));
                case NEW_CAVE -> switchTo(instead.orElseThrow());
                default -> session;
            };
        }
        return switch (key) {
            case NEW_CAVE -> newCave();
            case REPLAY -> switchTo(session.match().with(session.journal().again()));
            case PAUSE -> toggling(Session.Mode.PAUSE);
            case HELP -> toggling(Session.Mode.HELP);
            default -> act(key);
        };
    }

    private Session toggling(Session.Mode card) {
        return session.mode() == card ? uncovered() : session.in(card);
    }

    private Session uncovered() {
        boolean cleared = session.shown().depth() != session.match().state().depth();
        return session.in(cleared ? Session.Mode.CLEARED : Session.Mode.PLAY);
    }

    private Session act(Input input) {
        if (input instanceof Input.Notice notice) {
            return session.telling(notice.text());
        }
        if (input instanceof Input.Load load) {
            Match chosen = load.match();
            Optional<Match> unfinished =
                    chosen.journal().played().isEmpty() ? keeper.unfinished(chosen.id()) : Optional.empty();
            return unfinished.map(left -> offering(left, chosen)).orElseGet(() -> begin(chosen));
        }
        boolean goesOn = input == Input.Key.ENTER || input == Input.Key.BOW || input == Input.Key.BACK;
        return switch (session.mode()) {
            case PLAY -> watch.isPresent() ? session : inCave(input);
            case CLEARED -> goesOn ? showing(session.match(), List.of()) : session;
            case PAUSE, HELP -> goesOn ? uncovered() : session;
            case OFFER, QUIT -> session;
        };
    }

    private Session inCave(Input input) {
        Journal journal = session.journal();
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
        return journal.state().isOver() ? session : whilePlaying(input);
    }

    /** The end shows the whole cave, so only a death, which has its price, can be taken back. */
    private Session undo() {
        Journal journal = session.journal();
        if (journal.played().isEmpty() && givenUp.isPresent()) {
            Match back = givenUp.get();
            givenUp = Optional.empty();
            return kept(begin(back));
        }
        return session.mayUndo() || journal.played().isEmpty()
                ? moved(journal.undo(), List.of())
                : refuse("the game is over");
    }

    private Session whilePlaying(Input input) {
        Journal journal = session.journal();
        if (input == Input.Key.HINT) {
            return session.with(Hands.FREE).hinting(Optional.of(coach.hint(journal)));
        }
        if (input == Input.Key.BACK) {
            return session.with(Hands.FREE).hinting(Optional.empty());
        }
        if (input == Input.Key.ENTER
                && session.hands().equals(Hands.FREE)
                && session.hint().isPresent()) {
            return play(List.of(session.hint().get().command()));
        }
        if (input instanceof Input.WalkTo walk) {
            return walkTo(walk.room());
        }
        if (input instanceof Input.Mark mark) {
            return mark(mark.room());
        }
        Hands.Gesture gesture = journal.state().rules().controls() == Rules.Controls.NUMBERS
                ? new NumberKeys(session.hands(), journal.state()).read(input)
                : new GridKeys(session.hands(), journal.state()).read(input);
        session = session.with(gesture.hands());
        return gesture.deed().map(this::inCave).orElse(session);
    }

    private Session mark(int room) {
        Cave cave = session.shown().cave();
        return cave instanceof GridCave || cave.isRoom(room)
                ? kept(session.noting(session.journal().toggleMark(room), session.facing()))
                : refuse("there is no room " + room);
    }

    private Session walkTo(int room) {
        if (room == session.shown().hunter().room()) {
            return refuse("you are there already");
        }
        List<Command> way = coach.wayTo(session.journal(), room);
        if (way.isEmpty()) {
            return refuse("you know no safe way there");
        }
        // Only the player can judge a room that has not been visited, and stopping at some would tell which are safe.
        if (session.shown().hasVisited(room) || Stride.steps(way) == 1) {
            return play(way);
        }
        return play(way.subList(0, way.size() - 1)).telling("You stop short of a room that you have not been in.");
    }

    private Session play(List<Command> commands) {
        Stride stride = Stride.of(session.journal(), commands);
        return stride.journal().state().error().isPresent()
                ? session.noting(stride.journal(), commands.get(0).way().orElse(session.facing()))
                : moved(stride.journal(), stride.events());
    }

    private Session moved(Journal journal, List<Event> events) {
        if (journal.state().error().isPresent()) {
            return session.noting(journal, session.facing());
        }
        Session next = showing(session.match().with(journal), events);
        return journal.state().status() == Status.QUIT ? next : kept(next);
    }

    /** Only playing a game has it kept, so that merely dealing one replaces no other. */
    private Session kept(Session next) {
        keeper.keep(next.match());
        return next;
    }

    private Session refuse(String reason) {
        return session.noting(session.journal().refusing(reason), session.facing());
    }

    private Session newCave() {
        try {
            return switchTo(session.match().next());
        } catch (Refusal impossible) {
            return session.telling(Texts.sentence(String.valueOf(impossible.getMessage())));
        }
    }

    private Session switchTo(Match next) {
        if (session.match().isUnderWay() && watch.isEmpty()) {
            keeper.setAside(session.match());
            givenUp = Optional.of(session.match());
        }
        return begin(next).telling(givenUp.isPresent() ? "Undo brings back the game that you left." : "");
    }

    /** An agent has seen none of a saved game's moves, so it plays that cave from the start. */
    private Session begin(Match match) {
        Match first =
                watch.isEmpty() ? match : match.with(new Journal(match.journal().opening()));
        instead = Optional.empty();
        keeper.takeUp(first);
        watch.ifPresent(agent -> agent.begin(first.state()));
        return showing(first, List.of());
    }

    private Session showing(Match match, List<Event> events) {
        Optional<State> cleared = events.stream()
                .filter(Event.Descended.class::isInstance)
                .map(event -> ((Event.Descended) event).cleared())
                .findFirst();
        State shown = cleared.orElse(match.state());
        return new Session(
                match,
                shown,
                cleared.map(State::events).orElse(events),
                shown.hunter().facing(),
                Hands.FREE,
                shown.status() == Status.LOST ? Optional.of(coach.review(match.journal())) : Optional.empty(),
                "",
                cleared.isPresent() ? Session.Mode.CLEARED : Session.Mode.PLAY,
                watch.map(Watch::name));
    }
}
