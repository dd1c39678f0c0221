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

    /** The height of the pad of arrows, in widths of a phone. */
    private static final double PAD_TALLNESS = 0.17;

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
        html.open("header").open("div").open("h1").close("Hunt the Wumpus");
        html.open("p").close(Narrator.setting(view)).close();
        boolean invites =
                view.standing().profile().isNewcomer() && view.lesson().isEmpty();
        Buttons.key(html, invites ? Input.Key.LESSON : Input.Key.DAILY).close(invites ? "Lessons" : "Daily");
        Buttons.action(html, "menu")
                .with("aria-haspopup", "dialog")
                .close("Menu")
                .close();
    }

    private void writeCave() {
        html.open("main", "stage").open("div", "frame");
        html.open("div", visible.isPack() ? "cave pack" : plan.isGrid() ? "cave grid" : "cave")
                .with("role", "group")
                .with("aria-label", "The cave")
                .with("style", "--columns:" + Markup.numberOf(plan.width) + ";--rows:" + Markup.numberOf(plan.height));
        new CavePicture(html, screen, plan).draw();
        plan.places.forEach(this::writeRoom);
        html.close().close();
        if (plan.needsArrows()) {
            html.open("div", "arrows");
            writeArrow(Direction.WEST, "←");
            writeArrow(Direction.NORTH, "↑");
            writeArrow(Direction.SOUTH, "↓");
            writeArrow(Direction.EAST, "→");
            html.close();
        }
        html.close();
    }

    private void writeArrow(Direction way, String arrow) {
        Buttons.key(html, Input.Key.toward(way)).with("aria-label", way).close(arrow);
    }

    /** Only one room is a stop for Tab, since the arrow keys lead to the others. */
    private void writeRoom(int place) {
        if (!visible.isOnMap(place)) {
            html.open("button").flag("hidden", true).close();
            return;
        }
        boolean matters = visible.isPack()
                || visible.hasVisited(place)
                || visible.isOnFrontier(place)
                || visible.isKnown(place)
                || !plan.isGrid();
        html.open("button", place == view.pending().chosen() ? "chosen" : "")
                .with("data-room", place)
                .with(
                        "data-speaks-of",
                        visible.spokenOfBy(place).stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .with("tabindex", place == view.focus() ? 0 : -1)
                .with("aria-label", RoomText.of(place, visible))
                .with("aria-hidden", matters || place == view.focus() ? "" : "true")
                .with("style", "--x:" + Markup.numberOf(plan.x(place)) + ";--y:" + Markup.numberOf(plan.y(place)))
                .close();
    }

    /** The words take what the cave leaves of a phone's height. */
    private void writeWords() {
        double tallness = plan.height / plan.width + (plan.needsArrows() ? PAD_TALLNESS : 0);
        html.open("section", "words")
                .with("style", "--tallness:" + Markup.numberOf(tallness))
                .with("tabindex", 0)
                .with("aria-label", "News");
        List<ProgressText.Star> stars = ProgressText.stars(view);
        writeHeadline(stars.isEmpty() ? Narrator.scoreLine(view) : "");
        screen.warning()
                .ifPresent(warning ->
                        html.open("p", "danger").with("role", "alert").close(Texts.sentence(Texts.inert(warning))));
        if (!view.notice().isEmpty()) {
            html.open("p", "notice").close(view.notice());
        }
        if (!stars.isEmpty()) {
            writeStars(stars);
        } else if (view.isDecided()) {
            html.open("p").close(Narrator.news(view));
        } else if (!plan.isPlanar()) {
            html.open("p").close(Narrator.surroundings(view));
        }
        writeNote();
        html.open("p", "keys");
        KeyHelp.now(view).stream()
                .filter(key -> !key.name().equals("Q"))
                .limit(MOST_KEYS)
                .forEach(key -> html.open("span").open("kbd").close(key.name()).close(" " + key.effect()));
        html.close().close();
    }

    private void writeHeadline(String tally) {
        boolean isDanger = view.isLost() || (visible.smells(visible.here()) && !view.isOver());
        html.open("div", "headline")
                .open("h2", isDanger ? "danger" : view.isDecided() ? "glad" : "")
                .close(view.isDecided() && view.refusal().isEmpty() ? Narrator.verdict(view) : headlineOf(screen));
        // A line may break between two counts, but not within one.
        html.open("p", "tally");
        String[] counts = tally.split(", ", -1);
        for (int index = 0; index < counts.length; index++) {
            html.text(index == 0 ? "" : ", ").open("span").close(counts[index]);
        }
        html.close().close();
    }

    private void writeStars(List<ProgressText.Star> stars) {
        html.open("ul", "stars");
        for (ProgressText.Star star : stars) {
            html.open("li", star.isEarned() ? "earned" : "");
            html.open("b")
                    .with("aria-hidden", true)
                    .close(star.isEarned() ? "★" : "☆")
                    .close(star.label());
        }
        html.close();
    }

    private void writeNote() {
        List<String> note = noteOf(view);
        html.open("div", view.hint().isPresent() ? "note hint" : note.isEmpty() ? "note reminder" : "note");
        List<String> story = Narrator.story(view);
        if (view.hint().isPresent() || view.isDecided()) {
            writeParagraphs(note);
        } else if (visible.isPack() && view.lesson().isEmpty()) {
            // A pack leaves few lines, and the headline has its count. So what a number means comes first, and then how
            // to play.
            writeParagraphs(story.subList(1, 2));
            Dialogs.writeControls(view, html);
            writeParagraphs(story.subList(2, story.size()));
        } else {
            writeParagraphs(note.isEmpty() ? story : note);
            Dialogs.writeControls(view, html);
        }
        html.close();
    }

    private void writeParagraphs(List<String> paragraphs) {
        paragraphs.forEach(paragraph -> html.open("p").close(paragraph));
    }
}
