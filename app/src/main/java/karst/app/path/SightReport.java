package karst.app.path;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import karst.console.Format;
import karst.console.Json;
import karst.console.Table;
import karst.maze.Cell;
import karst.view.Picture;
import karst.view.map.MapPictures;

/** Prints and draws whether the straight line between two cells is clear. */
final class SightReport implements QueryReport {
    private final SearchSpace space;
    private final Cell start;
    private final Cell goal;
    private final boolean clear;

    SightReport(SearchSpace space, Cell start, Cell goal) {
        this.space = space;
        this.start = start;
        this.goal = goal;
        this.clear = space.finder().hasLineOfSight(start, goal);
    }

    @Override
    public boolean isFound() {
        return clear;
    }

    @Override
    public void print(Format format, PrintWriter out) throws IOException {
        Table<SightReport> table = new Table<>(List.of(this)).column("clear", SightReport::isFound);
        switch (format) {
            case TEXT -> out.println(summary());
            case JSON -> Json.printObject(out, json -> table.writeFields(json, this));
            case CSV -> table.printCsv(out);
        }
    }

    @Override
    public Picture picture() {
        return MapPictures.ofSight(space, start, goal, clear, summary());
    }

    private String summary() {
        String line = " line of sight from " + SearchSpace.format(start) + " to " + SearchSpace.format(goal);
        if (clear) {
            return "Clear" + line + space.forMover() + ".";
        }
        SearchSpace walls = space.withoutTerrain();
        String obstacle = walls.whyBlocked(start, "the start")
                .or(() -> walls.whyBlocked(goal, "the goal"))
                .orElse("a wall is in the way" + space.forMover());
        return "No" + line + ": " + obstacle + ".";
    }
}
