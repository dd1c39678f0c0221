package karst.wumpus.web;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import karst.text.Refusal;
import karst.text.Texts;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.engine.Settings;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.progress.Daily;
import karst.wumpus.ui.progress.Standing;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.sound.Cue;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.GameViewState.Mode;
import karst.wumpus.ui.wording.Narrator;
import karst.wumpus.web.page.Dialogs;
import karst.wumpus.web.page.GamePage;
import karst.wumpus.web.page.Screen;
import karst.wumpus.web.storage.BrowserGames;
import karst.wumpus.web.storage.KeyValueStore;
import karst.wumpus.web.storage.StoredText;
import org.jspecify.annotations.Nullable;

/** One tab's game: it hands each {@link Request} to the controller, and draws what comes of it. */
final class Session {
    private final BrowserGames games = new BrowserGames();
    private final Taps taps = new Taps();
    private @Nullable GameController controller;
    private boolean showsMenu;

    Reply handle(Request request, KeyValueStore store) {
        games.use(store, request.tab(), request.today());
        boolean isNews = false;
        try {
            isNews = act(request);
        } catch (Refusal refusal) {
            if (controller == null) {
                load(firstGame(request));
            }
            tell(Texts.sentence(Texts.inert(String.valueOf(refusal.getMessage()))));
        }
        GameViewState view = view();
        Screen screen = new Screen(view, taps.aimed(), taps.isMarking(), games.warning());
        return new Reply(
                GamePage.of(screen),
                view.match().id(),
                "Hunt the Wumpus: " + Narrator.setting(view),
                showsMenu ? Dialogs.menu(view) : Dialogs.of(view),
                GamePage.speechOf(screen),
                isNews ? Cue.of(view).map(Cue::name).orElse("") : "",
                request.action().equals("export") ? StoredText.of(view.match()) : "");
    }

    /** Tells whether the controller has had a move to make, so that its events are new. */
    private boolean act(Request request) {
        String text = request.text();
        if (request.action().equals("redraw")) {
            return false;
        }
        showsMenu = request.action().equals("menu") || (showsMenu && text.equals(Input.Key.MUTE.name()));
        switch (request.action()) {
            case "tap" -> {
                Input[] inputs = taps.on(roomOf(text), view()).toArray(new Input[0]);
                apply(inputs.length == 0 ? new Input[] {new Input.Notice("")} : inputs);
                return true;
            }
            case "marking" -> taps.toggleMarking();
            case "mark" -> press(new Input.NextMark(roomOf(text)));
            case "key" -> {
                return keyOf(text).map(this::press).orElse(false);
            }
            case "open" -> open(text.strip(), request);
            case "deal" -> load(Match.of(new Deal(Dialogs.settingsNamed(text), request.seed())));
            case "import" -> {
                load(Address.checked(StoredText.read(request.bytes(), Texts.quoted(text))));
                // No address could deal it again as the file has it.
                games.save(view().match());
            }
            case "copied" -> tell("Copied. Paste it to a friend.");
            case "uncopied" -> tell("This browser does not let the page copy. The cave's link is in the address bar.");
            case "menu", "close", "export" -> tell("");
            default -> throw new IllegalArgumentException("no action is called " + request.action());
        }
        return false;
    }

    /** A page cannot be quit, and has nothing to pause. */
    private static Optional<Input> keyOf(String text) {
        Optional<Input> key = text.length() == 1
                ? Input.typed(text.charAt(0))
                : Stream.of(Input.Key.values())
                        .filter(each -> each.name().equals(text))
                        .<Input>map(each -> each)
                        .findFirst();
        return key.filter(input -> input != Input.Key.QUIT && input != Input.Key.PAUSE);
    }

    private int roomOf(String text) {
        int room = Integer.parseInt(text);
        if (room < 0 || room >= view().visible().cave().places()) {
            throw new Refusal("that room was in the cave before this one");
        }
        return room;
    }

    /** A game that has been begun goes on where it was left. */
    private void open(String address, Request request) {
        if (address.isEmpty()) {
            load(firstGame(request));
            if (view().standing().profile().isNewcomer() && view().isAtLevelStart()) {
                tell("Choose a ringed room to walk there. New here? Try the five short lessons.");
            }
        } else if (address.equals("daily")) {
            load(begun(
                    new Standing(games.profile(), request.today()).nextDaily().deal()));
        } else {
            load(games.latestWith(address).orElseGet(() -> {
                // The address may be its ID in another spelling.
                Match dealt = Address.matchOf(address);
                return games.latestWith(dealt.id()).orElse(dealt);
            }));
        }
    }

    /**
     * Returns the game that was left; or else a standard cave for a newcomer, and for others what is left of the day's
     * packs.
     */
    private Match firstGame(Request request) {
        return games.latest().filter(Match::isUnderWay).orElseGet(() -> {
            Standing standing = new Standing(games.profile(), request.today());
            Daily daily = standing.nextDaily();
            boolean isDue = !standing.profile().isNewcomer()
                    && standing.recordOf(daily).stars().isEmpty();
            return isDue ? begun(daily.deal()) : Match.of(new Deal(new Settings(RuleBook.ALL.get(0)), request.seed()));
        });
    }

    private Match begun(Deal deal) {
        return games.latestWith(deal.id()).orElseGet(() -> Match.of(deal));
    }

    private void load(Match match) {
        if (controller == null) {
            controller = new GameController(match, games, Optional.empty());
        } else {
            press(new Input.Load(match));
        }
    }

    private boolean press(Input input) {
        taps.forget();
        apply(input);
        return true;
    }

    /** Closes the help or the statistics, which would hide it. */
    private void tell(String notice) {
        if (view().mode() == Mode.HELP || view().mode() == Mode.STATISTICS) {
            apply(Input.Key.BACK);
        }
        apply(new Input.Notice(notice));
    }

    /** The page asks no question before it goes on with an unfinished game. */
    private void apply(Input... inputs) {
        GameController running = Objects.requireNonNull(controller, "no game is open");
        for (Input input : inputs) {
            if (running.apply(input).mode() == Mode.OFFER) {
                running.apply(Input.Key.ENTER);
            }
        }
    }

    private GameViewState view() {
        return Objects.requireNonNull(controller, "no game is open").view();
    }
}
