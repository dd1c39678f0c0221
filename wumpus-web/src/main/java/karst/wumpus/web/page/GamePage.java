package karst.wumpus.web.page;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import karst.text.Texts;
import karst.wumpus.Direction;
import karst.wumpus.cave.Cave;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;
import karst.wumpus.ui.wording.CardText;
import karst.wumpus.ui.wording.KeyHelp;
import karst.wumpus.ui.wording.Narrator;
import karst.wumpus.ui.wording.ProgressText;
import karst.wumpus.ui.wording.RoomText;

/** Writes the game as HTML: the header, the cave with a button for each room, the words, and the buttons. */
public final class GamePage {
    private static final int MOST_KEYS = 5;
    private static final String ARROWS = "↑→↓←";

    private final Markup html = new Markup();
    private final Screen screen;
    private final GameViewState view;
    private final VisibleCave visible;
    private final FloorPlan plan;

    private GamePage(Screen screen) {
        this.screen = screen;
        this.view = screen.view();
        this.visible = view.visible();
        this.plan = new FloorPlan(visible.cave());
    }

    public static String of(Screen screen) {
        GamePage page = new GamePage(screen);
        page.writeHeader();
        page.writeCave();
        page.writeWords();
        Toolbar.write(screen, page.html);
        return page.html.toString();
    }

    /** Returns what a screen reader should say after an input. */
    public static String speechOf(Screen screen) {
        GameViewState view = screen.view();
        List<String> parts = new ArrayList<>(List.of(view.notice(), headlineOf(screen)));
        if (view.isDecided()) {
            parts.add(Narrator.verdict(view) + ". " + ProgressText.result(view));
        } else if (view.pending().isEmpty()) {
            parts.add(Narrator.surroundings(view));
        }
        parts.addAll(noteOf(view));
        return String.join(" ", parts).strip();
    }

    private static String headlineOf(Screen screen) {
        if (screen.aimed() != Cave.NOWHERE) {
            return "Choose " + screen.view().visible().cave().nameOf(screen.aimed()) + " again to shoot.";
        }
        return screen.isMarking() && screen.view().refusal().isEmpty()
                ? "Choose rooms to mark."
                : Narrator.headline(screen.view());
    }

    /** The window's tip is about a mouse, so the page has its own. */
    private static List<String> noteOf(GameViewState view) {
        boolean isBriefed =
                view.hint().isEmpty() && !view.isDecided() && view.lesson().isEmpty();
        return !isBriefed ? CardText.footnote(view) : view.isAtLevelStart() ? Narrator.novelties(view) : List.of();
    }

    private void writeHeader() {
        html.open("header")
                .open("div")
                .leaf("h1", "Hunt the Wumpus")
                .leaf("p", Narrator.setting(view))
                .close();
        boolean invites =
                view.standing().profile().isNewcomer() && view.lesson().isEmpty();
        Toolbar.key(html, invites ? "Lessons" : "Daily", invites ? Input.Key.LESSON : Input.Key.DAILY, true);
        html.leaf("button", "Menu", "data-action", "menu", "aria-haspopup", "dialog")
                .close();
    }

    private void writeCave() {
        boolean hasArrows = plan.isCramped() && plan.isGrid();
        html.open("main", "class", "stage").open("div", "class", "frame");
        html.open(
                "div",
                "class",
                visible.isPack() ? "cave pack" : plan.isGrid() ? "cave grid" : "cave",
                "role",
                "group",
                "aria-label",
                "The cave",
                "style",
                "--columns:" + Markup.numberOf(plan.width) + ";--rows:" + Markup.numberOf(plan.height));
        new CavePicture(html, screen, plan).draw();
        CavePicture.placesOf(visible, plan).forEach(this::writeRoom);
        html.close().close().open("div", "class", "arrows", "hidden", hasArrows ? "" : "hidden");
        for (Direction way : List.of(Direction.WEST, Direction.NORTH, Direction.SOUTH, Direction.EAST)) {
            int index = List.of(Direction.values()).indexOf(way);
            html.leaf(
                    "button",
                    ARROWS.substring(index, index + 1),
                    "data-action",
                    "key",
                    "data-text",
                    Input.Key.toward(way).name(),
                    "aria-label",
                    way);
        }
        html.close().close();
    }

    /** Only one room is a stop for Tab, since the arrow keys lead to the others. */
    private void writeRoom(int place) {
        if (!visible.isOnMap(place)) {
            html.leaf("button", "", "hidden", "hidden");
            return;
        }
        boolean matters = visible.isPack()
                || visible.hasVisited(place)
                || visible.isOnFrontier(place)
                || visible.isKnown(place)
                || !plan.isGrid();
        html.leaf(
                "button",
                "",
                "class",
                place == view.pending().chosen() ? "chosen" : "",
                "data-room",
                place,
                "data-speaks-of",
                visible.spokenOfBy(place).stream().map(String::valueOf).collect(Collectors.joining(" ")),
                "tabindex",
                place == view.focus() ? 0 : -1,
                "aria-label",
                RoomText.of(place, visible),
                "aria-hidden",
                matters || place == view.focus() ? "" : "true",
                "style",
                "--x:" + Markup.numberOf(plan.x(place)) + ";--y:" + Markup.numberOf(plan.y(place)));
    }

    private void writeWords() {
        String tone = view.isLost() || (visible.smells(visible.here()) && !view.isOver())
                ? "danger"
                : view.isDecided() ? "glad" : "";
        // The words take what the cave leaves of a phone's height.
        String shape = "--tallness:"
                + Markup.numberOf(plan.height / plan.width + (plan.isCramped() && plan.isGrid() ? 0.17 : 0));
        html.open("section", "class", "words", "style", shape, "tabindex", 0, "aria-label", "News")
                .open("div", "class", "headline");
        html.leaf(
                "h2",
                view.isDecided() && view.refusal().isEmpty() ? Narrator.verdict(view) : headlineOf(screen),
                "class",
                tone);
        List<ProgressText.Star> stars = ProgressText.stars(view);
        html.leaf("p", stars.isEmpty() ? Narrator.scoreLine(view) : "", "class", "tally")
                .close();
        screen.warning()
                .ifPresent(warning ->
                        html.leaf("p", Texts.sentence(Texts.inert(warning)), "class", "danger", "role", "alert"));
        if (!stars.isEmpty()) {
            html.open("ul", "class", "stars");
            stars.forEach(star -> html.open("li", "class", star.isEarned() ? "earned" : "")
                    .leaf("b", star.isEarned() ? "★" : "☆", "aria-hidden", "true")
                    .text(star.label())
                    .close());
            html.close();
        }
        if (!view.notice().isEmpty()) {
            html.leaf("p", view.notice(), "class", "notice");
        }
        writeNote();
        html.open("p", "class", "keys");
        KeyHelp.now(view).stream()
                .filter(key -> !key.name().equals("Q"))
                .limit(MOST_KEYS)
                .forEach(key -> html.open("span")
                        .leaf("kbd", key.name())
                        .text(" " + key.effect())
                        .close());
        html.close().close();
    }

    private void writeNote() {
        List<String> note = noteOf(view);
        String kind = view.hint().isPresent() ? "note hint" : note.isEmpty() ? "note reminder" : "note";
        html.open("div", "class", kind);
        List<String> paragraphs = new ArrayList<>(note.isEmpty() && !view.isDecided() ? Narrator.story(view) : note);
        if (visible.isPack()
                && view.hint().isEmpty()
                && !view.isDecided()
                && view.lesson().isEmpty()) {
            // What a number means comes first, and then how to play.
            paragraphs.set(0, paragraphs.get(1));
            paragraphs.set(1, Dialogs.TOUCH);
        }
        paragraphs.forEach(paragraph -> html.leaf("p", paragraph));
        html.close();
    }
}
