package karst.wumpus.ui.controller;

import java.util.List;
import java.util.Optional;
import karst.text.Refusal;
import karst.text.Texts;
import karst.wumpus.Command;
import karst.wumpus.engine.Journal;
import karst.wumpus.ui.lesson.Lesson;
import karst.wumpus.ui.pilot.Pilot;
import karst.wumpus.ui.progress.Daily;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.GameViewState.Mode;

/**
 * The controller that every front end drives: it turns each {@link Input} into the next {@link GameViewState}, through
 * one game after another, and tells a {@link GameStore} what to save. It waits for nothing but an agent's move. Not
 * thread-safe.
 */
public final class GameController {
    private final GameStore store;
    private final Optional<WatchedAgent> watched;

    private final ProfileKeeper profile;
    private final CavePlay play;
    private GameViewState view;

    /** The game that Undo brings back at the start of this one, so that a slip onto N, T or L costs nothing. */
    private Optional<Match> givenUp = Optional.empty();

    /** The game to start if an offer is declined. */
    private Optional<Match> ifDeclined = Optional.empty();

    /** The game that waits for the end of the lessons. */
    private Optional<Match> beforeLessons = Optional.empty();

    private Optional<String> failureTold = Optional.empty();
    private Optional<String> forfeit = Optional.empty();

    /** Begins with a game that a person plays, or watches an agent play. */
    public GameController(Match match, GameStore store, Optional<Pilot> pilot) {
        this.store = store;
        this.watched = pilot.map(WatchedAgent::new);
        this.profile = new ProfileKeeper(store);
        this.play = new CavePlay(watched.map(WatchedAgent::name), this::saved);
        this.view = publish(begin(match));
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
        return viewOf(unfinished).withMode(Mode.OFFER);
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
            GameViewState next = play.apply(view, new Input.Order(command));
            agent.tell(next.match().state());
            return publish(next.withNotice(Texts.sentence("the agent plays " + command)));
        } catch (Pilot.Forfeit broken) {
            forfeit = Optional.of("the agent forfeits, which in the arena is a loss: " + broken.getMessage());
            return publish(play.apply(view, new Input.Order(Command.QUIT))
                    .withNotice(Texts.sentence(Texts.inert(forfeit.get()))));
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
        if (key == Input.Key.MUTE) {
            return withProgress(view.withNotice(profile.toggleMute() ? "The sound is off." : "The sound is on."));
        }
        if (key == Input.Key.LESSON || key == Input.Key.DAILY) {
            profile.refresh();
            return key == Input.Key.LESSON
                    ? beginLessons()
                    : load(Match.of(profile.standing().nextDaily().deal()));
        }
        return view.mode() == Mode.OFFER ? answerOffer(key) : pressInGame(key);
    }

    private GameViewState answerOffer(Input.Key key) {
        return switch (key) {
            case ENTER, BOW, REDO, BACK -> saved(view.withMode(Mode.PLAY));
            case NEW_CAVE -> switchTo(ifDeclined.orElseThrow());
            default -> view;
        };
    }

    private GameViewState pressInGame(Input.Key key) {
        return switch (key) {
            case NEW_CAVE -> newCave();
            case REPLAY -> switchTo(view.match().with(view.journal().again()));
            case PAUSE -> toggling(Mode.PAUSE);
            case HELP -> toggling(Mode.HELP);
            case STATISTICS -> toggling(Mode.STATISTICS);
            default -> act(key);
        };
    }

    private GameViewState toggling(Mode overlay) {
        if (overlay == Mode.STATISTICS) {
            profile.refresh();
        }
        return withProgress(view.mode() == overlay ? withoutOverlay() : view.withMode(overlay));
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
            return load(load.match());
        }
        boolean goesOn = input == Input.Key.ENTER || input == Input.Key.BOW || input == Input.Key.BACK;
        return switch (view.mode()) {
            case PLAY -> watched.isPresent() ? view : actInCave(input);
            case CLEARED -> goesOn ? viewOf(view.match()) : view;
            case PAUSE, HELP, STATISTICS -> goesOn ? withoutOverlay() : view;
            case OFFER, QUIT -> view;
        };
    }

    private GameViewState actInCave(Input input) {
        if (input == Input.Key.UNDO && view.journal().played().isEmpty() && givenUp.isPresent()) {
            Match back = givenUp.get();
            givenUp = Optional.empty();
            return saved(begin(back));
        }
        if (input == Input.Key.ENTER && view.leadsOn()) {
            boolean isLastOfDay =
                    view.daily().filter(daily -> daily.next().isEmpty()).isPresent();
            return isLastOfDay ? toggling(Mode.STATISTICS) : newCave();
        }
        return play.apply(view, input);
    }

    /** Only playing a game has it saved, so that merely dealing one replaces no other. */
    private GameViewState saved(GameViewState next) {
        if (watched.isEmpty()) {
            profile.note(next.match());
        }
        GameViewState noted = withProgress(next);
        store.save(noted.match());
        return noted;
    }

    private GameViewState withProgress(GameViewState next) {
        return next.withProgress(profile.conductIn(next.match()), profile.standing());
    }

    private GameViewState beginLessons() {
        Optional<Lesson> current = view.lesson();
        if (current.isEmpty()) {
            beforeLessons =
                    Optional.of(view.match()).filter(match -> !match.state().isOver());
        }
        int done =
                current.map(Lesson::number).orElse(profile.standing().profile().lessonsDone());
        return turnTo(Lesson.numbered(done + 1L).orElse(Lesson.CLEAN_ROOMS).match());
    }

    private GameViewState newCave() {
        Optional<Lesson> lesson = view.lesson();
        if (lesson.isPresent()) {
            return lesson.get().next().map(next -> turnTo(next.match())).orElseGet(this::afterLessons);
        }
        try {
            Match next = view.match().next();
            return Daily.of(next.id()).isPresent() ? load(next) : switchTo(next);
        } catch (Refusal impossible) {
            return view.withNotice(Texts.sentence(String.valueOf(impossible.getMessage())));
        }
    }

    private GameViewState afterLessons() {
        return beforeLessons
                .map(waiting -> turnTo(waiting).withNotice("That was the last lesson. T starts today's packs."))
                .orElseGet(() -> load(Match.of(profile.standing().nextDaily().deal()))
                        .withNotice("That was the last lesson. This is one of today's packs."));
    }

    /** Turns to a game, or offers the one that was left unfinished in its cave. */
    private GameViewState load(Match chosen) {
        boolean isFresh = chosen.journal().played().isEmpty() && !chosen.isUnderWay();
        Optional<Match> unfinished = isFresh ? store.unfinished(chosen.id()) : Optional.empty();
        return unfinished.map(left -> offering(left, chosen)).orElseGet(() -> turnTo(chosen));
    }

    /** Leaves this game to be gone on with later; but not a lesson, which would be offered ahead of real games. */
    private GameViewState turnTo(Match next) {
        if (view.match().isUnderWay() && watched.isEmpty()) {
            if (view.lesson().isPresent()) {
                store.setAside(view.match());
            } else {
                givenUp = Optional.of(view.match());
            }
        }
        givenUp = givenUp.filter(left -> !left.equals(next));
        return begin(next);
    }

    private GameViewState switchTo(Match next) {
        if (view.match().isUnderWay() && watched.isEmpty()) {
            store.setAside(view.match());
            givenUp = Optional.of(view.match());
        }
        Match carried =
                next.id().equals(view.match().id()) ? next.with(view.match().conduct()) : next;
        return begin(carried).withNotice(givenUp.isPresent() ? "Undo brings back the game that you left." : "");
    }

    /** An agent has seen none of a saved game's moves, so it plays that cave from the start. */
    private GameViewState begin(Match match) {
        Match first = watched.isEmpty()
                ? match
                : new Match(match.id(), new Journal(match.journal().opening()));
        ifDeclined = Optional.empty();
        store.begin(first);
        watched.ifPresent(agent -> agent.begin(first.state()));
        profile.refresh();
        return viewOf(first);
    }

    private GameViewState viewOf(Match match) {
        return withProgress(play.viewOf(match, List.of(), profile.standing()));
    }
}
