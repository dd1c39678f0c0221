import java.io.IOException;
import java.nio.file.Path;
import karst.formats.MapFile;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.sight.FieldOfView;

/** Prints what a torch shows of a cave. */
public final class Torch {
    private Torch() {}

    public static void main(String[] args) throws IOException {
        Maze cave = MapFile.read(Path.of("examples/cavern.txt")).maze();
        FieldOfView sight = FieldOfView.over(cave); // once
        Cell hero = new Cell(8, 13);
        sight.compute(hero, 8); // each turn

        char[][] screen = new char[cave.getHeight()][cave.getWidth()];
        sight.forEachVisible((row, col) -> screen[row][col] = cave.isOpen(row, col) ? '.' : '#');
        screen[hero.row()][hero.col()] = '@';

        for (char[] line : screen) {
            String text = new String(line).replace('\0', ' ').stripTrailing();
            if (!text.isEmpty()) {
                System.out.println(text);
            }
        }

        Cell orc = new Cell(8, 20);
        Cell rat = new Cell(10, 7);
        System.out.println("The hero sees the orc: " + sight.isVisible(orc));
        System.out.println("The rat sees the hero: " + sight.canSee(rat, hero, 8));
    }
}
