package karst.wumpus.web.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import karst.maze.Cell;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.Lattice;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;
import karst.wumpus.ui.view.Warning;

/**
 * Draws the cave as SVG, with the window's sprites and the shapes that {@code index.html} defines. A unit is a room.
 */
final class CavePicture {
    private static final Map<Feature, String> SPRITES = Map.of(
            Feature.WUMPUS, "wumpus",
            Feature.DEAD_WUMPUS, "wumpus-dead",
            Feature.LAIR, "lair",
            Feature.PIT, "pit",
            Feature.BATS, "bat",
            Feature.GOLD, "gold",
            Feature.EXIT, "ladder",
            Feature.MARK, "mark",
            Feature.SAFE_MARK, "safe");

    private final Markup svg;
    private final Screen screen;
    private final GameViewState view;
    private final VisibleCave visible;
    private final FloorPlan plan;

    /** The rooms that the latest input has entered or opened, in order. */
    private final List<Integer> lit = new ArrayList<>();

    private final List<Integer> walk = new ArrayList<>();

    CavePicture(Markup svg, Screen screen, FloorPlan plan) {
        this.svg = svg;
        this.screen = screen;
        this.view = screen.view();
        this.visible = view.visible();
        this.plan = plan;
        for (Event event : view.events()) {
            if (event instanceof Event.Walked step) {
                walk.addAll(walk.isEmpty() ? List.of(step.from(), step.to()) : List.of(step.to()));
            } else if (event instanceof Event.Opened opened) {
                lit.addAll(opened.rooms());
            }
        }
        lit.addAll(visible.isPack() ? List.of() : walk);
    }

    static String spriteOf(Warning warning) {
        return warning.name().toLowerCase(Locale.ROOT);
    }

    void draw() {
        svg.open("svg")
                .with("viewBox", "0 0 " + Markup.numberOf(plan.width) + " " + Markup.numberOf(plan.height))
                .with("aria-hidden", true);
        plan.places.forEach(place -> svg.open("use", "walls " + kindOf(place))
                .with("href", "#stones")
                .with("x", plan.x(place))
                .with("y", plan.y(place))
                .with("style", delayOf(place))
                .close());
        drawTunnels();
        plan.places.forEach(this::drawRoom);
        drawHunter();
        svg.open("g");
        plan.places.forEach(this::drawSigns);
        svg.close().close();
    }

    /** Returns the classes of a place: how much of it is known, and what is sensed there. */
    private String kindOf(int place) {
        if (visible.hasVisited(place)) {
            boolean isLit = visible.isPack() ? visible.numberIn(place).orElse(0) > 0 : place == visible.here();
            return "open" + (visible.smells(place) ? " smelly" : isLit ? " lit" : "");
        }
        if (visible.isRock(place)) {
            return "unseen";
        }
        if (visible.isPack()) {
            return visible.isOnFrontier(place) ? "closed near" : "closed";
        }
        if (visible.isKnown(place)) {
            return visible.smells(place) ? "open shaded smelly" : "open shaded";
        }
        return visible.isOnFrontier(place) || (!plan.isGrid() && visible.isOnMap(place)) ? "ahead" : "unseen";
    }

    private String delayOf(int place) {
        return lit.contains(place) ? "--order:" + lit.indexOf(place) : "";
    }

    private void drawTunnels() {
        StringBuilder dark = new StringBuilder();
        StringBuilder walked = new StringBuilder();
        for (int room : plan.places) {
            for (int exit : plan.isPlanar() || room == visible.here() ? visible.exitsOf(room) : List.<Integer>of()) {
                (visible.hasVisited(room) ? walked : dark)
                        .append('M')
                        .append(plan.pointOf(room))
                        .append('L')
                        .append(plan.pointOf(exit));
            }
        }
        svg.open("path", "tunnels").with("d", dark).close();
        svg.open("path", plan.isPlanar() ? "tunnels walked" : "tunnels walked thin")
                .with("d", walked)
                .close();
    }

    /** Begins a group whose origin is a room's middle. */
    private Markup openAt(int place, String classes) {
        return svg.open("g", classes).with("transform", "translate(" + plan.pointOf(place) + ")");
    }

    private void drawRoom(int place) {
        openAt(place, "room " + kindOf(place)).with("style", delayOf(place));
        shape("floor", "floor");
        if (visible.smells(place)) {
            shape("fumes", "");
        }
        int number = visible.numberIn(place).orElse(0);
        drawFeatures(place, number > 0 || place == visible.here());
        if (number > 0) {
            svg.open("text", "number n" + Math.min(number, 4)).close(String.valueOf(number));
        }
        if (!plan.isGrid() && visible.isOnMap(place)) {
            boolean isBare = !visible.isKnown(place) && !visible.has(place, Feature.BATS);
            svg.open("text", isBare ? "name" : "name below").close(String.valueOf(place));
        }
        svg.close();
    }

    /** What shares its room is smaller, and stands aside. */
    private void drawFeatures(int place, boolean isTaken) {
        List<Feature> features = Stream.of(Feature.values())
                .filter(feature -> visible.has(place, feature))
                .toList();
        for (int index = features.size() - 1; index >= 0; index--) {
            Feature feature = features.get(index);
            boolean isMark = feature == Feature.MARK || feature == Feature.SAFE_MARK;
            boolean isAside = (isTaken && feature != Feature.WUMPUS) || index > 0 || (isMark && !plan.isGrid());
            double side = index % 2 == 0 ? 0.26 : -0.26;
            if (!isMark || !view.isDecided()) {
                sprite(
                        SPRITES.getOrDefault(feature, ""),
                        isAside ? side : 0,
                        isAside ? -0.2 : 0,
                        isAside ? 0.44 : isMark ? 0.52 : 0.7);
            }
        }
    }

    /** The page moves whatever has a path along it. */
    private void drawHunter() {
        String path = walk.stream().map(plan::pointOf).collect(Collectors.joining(" "));
        boolean isCarried = view.events().stream().anyMatch(Event.Carried.class::isInstance);
        openAt(visible.here(), "hunter")
                .with("data-path", isCarried ? path + " " + plan.pointOf(visible.here()) : path);
        if (view.isLost()) {
            sprite("remains", 0.3, 0.28, 0.36);
        } else if (visible.isPack()) {
            // The room's number must stay clear, so the hunter stands at its edge and sheds no light on it.
            sprite("hunter", -0.33, 0.16, 0.46);
        } else {
            svg.open("circle", "halo").with("r", 1.1).close();
            sprite("hunter", 0, 0, 0.62);
            sprite(view.armed() ? "arrow" : "torch", 0.22, -0.05, 0.4);
        }
        if (view.controls() == Rules.Controls.TURNS && !view.isOver()) {
            svg.open("path", "facing")
                    .with("d", "M-.08,-.36L0,-.44L.08,-.36")
                    .with(
                            "transform",
                            "rotate("
                                    + 90 * Lattice.WAYS.indexOf(visible.hunter().facing()) + ")")
                    .close();
        }
        svg.close();
        String flight = view.events().isEmpty()
                ? ""
                : visible.arrowPath().stream().map(plan::pointOf).collect(Collectors.joining(" "));
        svg.open("g", "arrow").with("data-path", flight);
        sprite("arrow", 0, 0, 0.45);
        svg.close();
    }

    /** Draws what lies over a room: its warnings, and what a hint, the bow or the pointer says of it. */
    private void drawSigns(int place) {
        List<Warning> badges = visible.hasVisited(place)
                ? visible.warningsIn(place).stream()
                        .filter(each -> each == Warning.DRAUGHT || each == Warning.RUSTLE)
                        .toList()
                : List.of();
        String ring = ringOf(place);
        if (ring.isEmpty() && badges.isEmpty()) {
            return;
        }
        openAt(place, "");
        for (int index = 0; index < badges.size(); index++) {
            // Among tunnels a badge stands by the room's number, lest it seem to be about one of them.
            double x = (index % 2 == 0 ? -1 : 1) * (plan.isGrid() ? 0.3 : 0.42 + 0.11 * (index & ~1));
            sprite(spriteOf(badges.get(index)), x, plan.isGrid() ? -0.3 : 0.5, 0.36);
        }
        if (!ring.isEmpty()) {
            shape(ring.equals("shot") || ring.equals("target") ? "sight" : "ring", "ring " + ring);
            drawTag(place, ring);
        }
        svg.close();
    }

    private String ringOf(int place) {
        Hint hint = view.hint().orElse(null);
        if (place == screen.aimed() || view.pending().aim().contains(place)) {
            return "shot";
        }
        if (hint != null && hint.target() == place) {
            return hint.isShot() ? "shot" : hint.isSure() ? "sure" : "risky";
        }
        if (hint != null && hint.proof().contains(place)) {
            return "proof";
        }
        return offerOf(place);
    }

    /** Returns the ring of a room that the bow can reach, or that a tunnel leads to. */
    private String offerOf(int place) {
        if (view.armed()) {
            return screen.aimed() == Cave.NOWHERE && view.nextTargets().contains(place) ? "target" : "";
        }
        // Among rows of rooms a tunnel passes under some that it does not lead to.
        return !plan.isPlanar()
                        && !view.isOver()
                        && visible.exitsOf(visible.here()).contains(place)
                ? "exit"
                : "";
    }

    /** A hint names rooms by row and column, so those that it names wear theirs. */
    private void drawTag(int place, String ring) {
        if (plan.isGrid() && !ring.equals("target") && place != screen.aimed()) {
            Cell cell = visible.grid().lattice().cellOf(place);
            shape("plate", "plate " + ring);
            svg.open("text", "tag").close(cell.row() + "," + cell.col());
        }
    }

    private void shape(String name, String classes) {
        svg.open("use", classes).with("href", "#" + name).close();
    }

    /** A browser rounds an image's own size to whole units, so each is one unit wide and then scaled. */
    private void sprite(String name, double x, double y, double size) {
        String place = "translate(" + Markup.numberOf(x - size / 2) + "," + Markup.numberOf(y - size / 2) + ")";
        svg.open("image")
                .with("href", "art/" + name + ".svg")
                .with("width", 1)
                .with("height", 1)
                .with("transform", place + " scale(" + Markup.numberOf(size) + ")")
                .close();
    }
}
