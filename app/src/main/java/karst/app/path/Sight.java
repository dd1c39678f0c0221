package karst.app.path;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import karst.console.Format;
import karst.console.Json;
import karst.console.Table;
import karst.maze.Cell;
import karst.view.Picture;

/** Whether the straight line between two cells is clear. */
final class Sight implements Answer {
    private final Scene scene;
    private final Cell start;
    private final Cell goal;
    private final boolean clear;

    Sight(Scene scene, Cell start, Cell goal) {
        this.scene = scene;
        this.start = start;
        this.goal = goal;
        this.clear = scene.finder().hasLineOfSight(start, goal);
    }

    @Override
    public boolean isYes() {
        return clear;
    }

    @Override
    public void print(Format format, PrintWriter out) throws IOException {
        Table<Sight> table = new Table<>(List.of(this)).column("clear", Sight::isYes);
        switch (format) {
            case TEXT -> out.println(summary());
            case JSON -> Json.printObject(out, json -> table.writeFields(json, this));
            case CSV -> table.printCsv(out);
        }
    }

    @Override
    public Picture picture() {
        Frame frame = Frame.showing(scene, List.of(List.of(start, goal)));
        return new MapPicture(scene, frame, summary(), new TerrainTint(scene, frame), (surface, placed) -> {
            Marks marks = Marks.overTerrain(surface, placed, scene.moverSize());
            marks.sight(start, goal, clear);
            marks.goals(List.of(goal));
            marks.start(start);
        });
    }

    private String summary() {
        String line = " line of sight from " + Scene.spelled(start) + " to " + Scene.spelled(goal);
        if (clear) {
            return "Clear" + line + scene.forMover() + ".";
        }
        Scene walls = scene.withoutTerrain();
        String obstacle = walls.objectionTo(start, "the start")
                .or(() -> walls.objectionTo(goal, "the goal"))
                .orElse("a wall is in the way" + scene.forMover());
        return "No" + line + ": " + obstacle + ".";
    }
}
