package karst.wumpus.ui.wording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import karst.text.Texts;
import karst.wumpus.Direction;
import karst.wumpus.Sense;
import karst.wumpus.Status;
import karst.wumpus.cave.GridCave;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.GameId;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Hunter;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;
import karst.wumpus.ui.progress.Conduct;
import karst.wumpus.ui.progress.Daily;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.PendingInput;

/** Describes a game in sentences, the same for every front end. It tells only what the hunter can know. */
public final class Narrator {
    private Narrator() {}

    /** Returns the one thing that most needs saying at the window or the terminal. */
    public static String headline(GameViewState view) {
        Optional<String> refusal = refusal(view);
        if (refusal.isPresent()) {
            return refusal.get();
        }
        PendingInput pending = view.pending();
        if (view.controls() == Rules.Controls.NUMBERS && !pending.isEmpty()) {
            String rooms = Stream.concat(pending.aim().stream().map(String::valueOf), Stream.of(pending.typed() + "_"))
                    .collect(Collectors.joining(" "));
            return (pending.armed() ? "Your bow is drawn. Shoot through: " : "Room: ") + rooms;
        }
        if (view.visible().isPack() && pending.armed()) {
            return "Your bow is drawn. Choose a room to shoot into.";
        }
        if (pending.isPointing() && view.events().isEmpty()) {
            return "You point at " + view.shown().cave().nameOf(pending.pointer()) + "."
                    + (view.visible().isPack() ? " " + PackText.of(pending.pointer(), view.visible()) : "");
        }
        return pending.armed() ? "Your bow is drawn. Choose a way to shoot." : news(view);
    }

    /** Says why the latest input was refused, if it was. */
    public static Optional<String> refusal(GameViewState view) {
        return view.refusal().map(reason -> Texts.sentence(Texts.inert(reason)));
    }

    /** Says what has just happened, and then how the game ended or what the hunter senses. */
    public static String news(GameViewState view) {
        return (happenings(view) + " " + (view.isOver() ? ending(view) : senses(view))).strip();
    }

    /** Says what has just happened, if it is more than a step. */
    public static String happenings(GameViewState view) {
        State state = view.shown();
        return (state.isOver() && view.events().isEmpty() ? state.events() : view.events())
                .stream()
                        .map(event -> tell(event, state))
                        .filter(sentence -> !sentence.isEmpty())
                        .filter(new HashSet<>()::add)
                        .collect(Collectors.joining(" "));
    }

    private static String tell(Event event, State state) {
        if (event instanceof Event.Carried) {
            return "Bats snatch you, whirl you round the cave, and let go!";
        }
        if (event instanceof Event.NoEffect noEffect) {
            return Texts.sentence(noEffect.reason());
        }
        if (event instanceof Event.Death death) {
            return tell(death, state);
        }
        return event instanceof Event.Plain plain ? tell(plain, state) : "";
    }

    private static String tell(Event.Plain event, State state) {
        boolean wakes = state.rules().controls() == Rules.Controls.NUMBERS;
        return switch (event) {
            case TURNED -> "";
            case BUMPED_WALL -> "You bump into the wall.";
            case BUMPED_WUMPUS ->
                state.events().contains(Event.Death.WALKED_INTO_WUMPUS)
                        ? ""
                        : "You bump into the wumpus, and it flees!";
            case MISSED -> state.isOver() ? "" : wakes ? "Missed! The wumpus stirs." : "Your arrow hits the wall.";
            case WUMPUS_SLAIN ->
                !state.level().pack().isEmpty()
                        ? state.isOver() ? "That was the last of the pack!" : "A hit! You take your arrow back."
                        : state.isOver()
                                ? "Your arrow finds its mark. The wumpus is dead!"
                                : "A scream! The wumpus is dead.";
            case GRABBED_GOLD -> "You have the gold!";
            case CLIMBED_OUT ->
                state.hunter().hasGold()
                        ? "You climb out with the gold!"
                        : "You climb out, alive but without the gold.";
        };
    }

    private static String tell(Event.Death death, State state) {
        return switch (death) {
            case WALKED_INTO_WUMPUS ->
                state.first(Event.Carried.class).isPresent()
                        ? "You land on the wumpus, and it eats you."
                        : "You walk right into the wumpus, and it eats you.";
            case WOKE_WUMPUS -> "Your arrow hits bare rock. The wumpus wakes, and eats you.";
            case FELL_INTO_PIT -> "You fall into a bottomless pit.";
            case SHOT_SELF -> "Your own arrow comes round, and hits you.";
            case OUT_OF_ARROWS -> "Your last arrow misses. Sooner or later, the wumpus will find you.";
        };
    }

    private static String ending(GameViewState view) {
        State state = view.shown();
        if (state.status() == Status.QUIT) {
            return view.agent().isPresent() ? "The agent leaves the cave." : "You leave the cave.";
        }
        boolean campaign = state.status() == Status.WON && state.levels().size() > 1;
        if (campaign && state.depth() + 1 == state.levels().size()) {
            return "It was the last: you have cleared the deepest cave.";
        }
        return campaign ? "A shaft leads further down." : "";
    }

    /** Says what is sensed in the hunter's room. */
    public static String senses(GameViewState view) {
        State state = view.shown();
        if (view.visible().isPack()) {
            return Texts.sentence(Texts.counted(state.livingWumpuses(), "wumpus is", "wumpuses are") + " left");
        }
        boolean numbered = state.rules().controls() == Rules.Controls.NUMBERS;
        List<Sense> senses = state.knownSensesIn(state.hunter().room());
        int draughts = Collections.frequency(senses, Sense.DRAUGHT);
        int rustles = Collections.frequency(senses, Sense.BATS);
        String said = senses.stream()
                .filter(new HashSet<>()::add)
                .map(sense -> switch (sense) {
                    case SMELL -> numbered ? "You smell the wumpus." : "You smell the wumpus, one or two doors away.";
                    case DRAUGHT ->
                        draughts == 1 ? "You feel a draught." : "You feel a draught from " + draughts + " pits.";
                    case BATS ->
                        rustles == 1 ? "You hear bats rustle." : "You hear bats rustle in " + rustles + " rooms.";
                    case STENCH -> "There is a stench.";
                    case BREEZE -> "You feel a breeze.";
                    case GLITTER -> "Something glitters!";
                    case BUMP, SCREAM -> "";
                })
                .collect(Collectors.joining(" "));
        return said.isEmpty() ? "The air is clean." : said;
    }

    /** Says where the hunter is, and where the ways lead. */
    public static String surroundings(GameViewState view) {
        State state = view.shown();
        int room = state.hunter().room();
        String here = "You are in " + state.cave().nameOf(room);
        return switch (state.rules().controls()) {
            case DOORS -> {
                List<Direction> doors = state.level().grid().doors(room);
                yield here + (doors.size() == 1 ? ". A door leads " : ". Doors lead ") + Texts.listed(doors, "and")
                        + ".";
            }
            case NUMBERS -> {
                List<Integer> exits = state.cave().exits(room);
                yield here + (exits.size() == 1 ? ". A tunnel leads to " : ". Tunnels lead to ")
                        + Texts.listed(exits, "and") + ".";
            }
            case TURNS -> here + ", facing " + state.hunter().facing() + ".";
            case ROOMS -> PackText.opened(view);
        };
    }

    /** Returns a few words for the end of a game or a level. */
    public static String verdict(GameViewState view) {
        State state = view.shown();
        if (state.status() == Status.LOST) {
            return switch (state.first(Event.Death.class).orElseThrow()) {
                case WALKED_INTO_WUMPUS, WOKE_WUMPUS -> "The wumpus got you";
                case FELL_INTO_PIT -> "You fell into a pit";
                case SHOT_SELF -> "You shot yourself";
                case OUT_OF_ARROWS -> "You ran out of arrows";
            };
        }
        if (state.events().contains(Event.Plain.CLIMBED_OUT)) {
            return state.hunter().hasGold() ? "You brought the gold home" : "You got out alive";
        }
        return state.depth() + 1 < state.levels().size()
                ? "Level " + (state.depth() + 1) + " cleared"
                : state.levels().size() > 1
                        ? "You reached the bottom"
                        : view.visible().isPack() ? "You slew the pack" : "You slew the wumpus";
    }

    /** Describes the game in a few words, such as {@code descent, level 4 of 10, 7x5 rooms, 2 pits}. */
    public static String setting(GameViewState view) {
        State state = view.shown();
        Level level = state.level();
        if (view.lesson().isPresent()) {
            return view.lesson().get().heading();
        }
        List<String> parts = new ArrayList<>(kindOf(view));
        if (state.levels().size() > 1) {
            parts.add("level " + (state.depth() + 1) + " of " + state.levels().size());
        }
        int rooms = level.cave().roomCount();
        boolean isFull =
                level.cave() instanceof GridCave && rooms == level.cave().places();
        parts.add((isFull ? level.grid().lattice() : rooms) + " rooms");
        // How many pits the textbook's world has is part of its secret.
        if (state.rules().controls() != Rules.Controls.TURNS) {
            long pits = level.pits().size();
            long bats = level.bats().size();
            parts.addAll(pits == 0 ? List.of() : List.of(Texts.counted(pits, "pit")));
            parts.addAll(bats == 0 ? List.of() : List.of(Texts.counted(bats, "bat roost")));
        }
        return String.join(", ", parts);
    }

    /** Returns the rules and what the ID tells of the cave, such as {@code daily 3, pack, hard}. */
    private static List<String> kindOf(GameViewState view) {
        Optional<Deal> deal = GameId.describe(view.match().id());
        List<String> parts = new ArrayList<>();
        deal.flatMap(dealt -> Daily.dateOf(dealt.seed()))
                .ifPresent(date -> parts.add("daily "
                        + view.daily().map(Daily::number).map(String::valueOf).orElse("of " + date)));
        parts.add(view.rules().name());
        deal.map(Deal::settings)
                .filter(settings -> settings.chosen().containsKey(Option.DIFFICULTY) || Daily.isOf(settings.rules()))
                .ifPresent(settings -> parts.add(settings.difficulty().toString()));
        return parts;
    }

    /** Returns the rules for the help: those of {@link #story}, where things may be, and what earns stars. */
    public static List<String> help(GameViewState view) {
        List<String> lines = new ArrayList<>(story(view));
        lines.add(view.rules().placement(view.shown().level()));
        if (!view.isScored()) {
            lines.add("A win earns a star. So do making no guess and taking no hint, in any attempt at this cave.");
        }
        return lines;
    }

    /** Returns the rules as they apply in the level, a sentence or two to a line. */
    public static List<String> story(GameViewState view) {
        return view.rules().story(view.shown().level());
    }

    /**
     * Returns the lines of the rules that the level before did not have, such as that of the first pit; or a lesson's
     * text.
     */
    public static List<String> novelties(GameViewState view) {
        if (view.lesson().isPresent()) {
            return view.lesson().get().paragraphs();
        }
        State state = view.shown();
        List<String> story = new ArrayList<>(story(view));
        if (state.depth() > 0) {
            story.removeAll(state.rules().story(state.levels().get(state.depth() - 1)));
        }
        return story;
    }

    /** Counts the moves that stand, as in {@code 12 moves}. */
    public static String movesPlayed(Match match) {
        return Texts.counted(match.journal().played().size(), "move");
    }

    /** Returns what is counted: such as {@code 4 arrows, 12 moves, 1 hint}, {@code ★★☆}, or {@code gold, score -12}. */
    public static String scoreLine(GameViewState view) {
        Conduct conduct = view.match().conduct();
        if (view.isWon() && !view.isScored()) {
            return ProgressText.drawn(conduct.starsIfWon());
        }
        List<String> parts = new ArrayList<>(inventory(view));
        if (view.isScored()) {
            addCount(parts, view.journal().deathsUndone() > 0 ? view.journal().deaths() : 0, "death", "deaths");
            parts.add((parts.isEmpty() ? "Score " : "score ") + view.journal().score());
        } else {
            parts.add(view.visible().isPack() ? view.shown().livingWumpuses() + " left" : movesPlayed(view.match()));
            addCount(parts, conduct.guesses(), "guess", "guesses");
            addCount(parts, conduct.hints(), "hint", "hints");
            addCount(parts, conduct.deaths(), "death", "deaths");
        }
        return String.join(", ", parts);
    }

    private static List<String> inventory(GameViewState view) {
        Hunter hunter = view.shown().hunter();
        boolean countsArrows = view.controls() == Rules.Controls.NUMBERS || view.controls() == Rules.Controls.TURNS;
        return Stream.of(countsArrows ? Texts.counted(hunter.arrows(), "arrow") : "", hunter.hasGold() ? "gold" : "")
                .filter(part -> !part.isEmpty())
                .toList();
    }

    private static void addCount(List<String> parts, int count, String singular, String plural) {
        if (count > 0) {
            parts.add(Texts.counted(count, singular, plural));
        }
    }
}
