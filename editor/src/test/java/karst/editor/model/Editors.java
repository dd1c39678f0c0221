package karst.editor.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import karst.editor.document.MapDocument;
import karst.editor.search.Pin;
import karst.formats.MapFile;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;

/** Opens drawn maps: {@code S} start, {@code G} goal, {@code #} wall, a digit a cost, {@code /} a new row. */
public final class Editors {
    private Editors() {}

    public static EditorModel editorOn(String drawing) {
        return editorOn(drawing, Runnable::run);
    }

    static EditorModel editorOn(String drawing, Executor worker) {
        List<String> rows = List.of(drawing.split(" / "));
        int width = rows.get(0).length();
        ChunkedMaze maze =
                ChunkedMaze.of(width, rows.size(), (row, col) -> rows.get(row).charAt(col) != '#');
        CostMap costs = CostMap.of(
                width,
                rows.size(),
                (row, col) -> Math.max(1, Character.digit(rows.get(row).charAt(col), 10)));
        EditorModel editor =
                new EditorModel(MapDocument.inFile(MapFile.of(maze).withCosts(costs), Path.of("sketch.txt")), worker);
        List<Cell> goals = cellsOf('G', rows);
        editor.move(Pin.START, cellsOf('S', rows).get(0));
        editor.move(Pin.GOAL, goals.get(0));
        goals.stream().skip(1).forEach(editor::addGoal);
        return editor;
    }

    /** Lets the editor finish its work, and returns what the status bar would say. */
    public static String statusOf(EditorModel editor) {
        while (editor.hasWork()) {
            editor.advanceSearch(() -> true);
            editor.advanceRace(0.1, () -> true);
            editor.advanceCrowd(0.1);
        }
        return RouteStatus.on(editor).text();
    }

    private static List<Cell> cellsOf(char letter, List<String> rows) {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int col = 0; col < rows.get(row).length(); col++) {
                if (rows.get(row).charAt(col) == letter) {
                    cells.add(new Cell(row, col));
                }
            }
        }
        return cells;
    }
}
