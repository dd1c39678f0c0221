package karst.actors.scene;

import info.gridworld.grid.Grid;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import karst.view.Picture;
import karst.view.Sheet;

/** Pictures of a whole grid at one or more moments, all framed alike. */
public final class Album {
    /** The most pictures that an album holds. */
    public static final int MOST_PICTURES = 1_001;

    private static final int MOST_FIGURES = 3_000_000;
    private static final double USUAL_CELL = 48;
    private static final double USUAL_SIDE = 1_000;

    private final int sharpness;
    private final List<Scene> scenes = new ArrayList<>();
    private final Rectangle2D extent = new Rectangle2D.Double();
    private int figures;

    /** Makes an empty album, whose occupants are kept with so many pixels to one of the picture's. */
    public Album(int sharpness) {
        this.sharpness = sharpness;
    }

    /** Takes a picture, which runs the program's code; or returns false if the album is full. */
    public boolean add(Grid<?> grid) {
        if (scenes.size() == MOST_PICTURES || figures > MOST_FIGURES) {
            return false;
        }
        Rectangle2D now = Scene.extentOf(grid);
        extent.setRect(scenes.isEmpty() ? now : extent.createUnion(now));
        Scene scene = Scene.of(grid, now, (int) (cell() * sharpness));
        scene.passOnFailure();
        scenes.add(scene);
        figures += scene.figures().size();
        return true;
    }

    /** Returns the pictures in order. */
    public List<Picture> pictures() {
        ScenePainter painter = new ScenePainter(extent.getBounds2D(), cell(), Palette.LIGHT);
        return scenes.stream().<Picture>map(scene -> new Page(scene, painter)).toList();
    }

    /** Returns the pixels to a cell: a whole number, unless the grid has more cells than the picture pixels. */
    private double cell() {
        double fitting = USUAL_SIDE / Math.max(extent.getWidth(), extent.getHeight());
        return fitting < 1 ? fitting : Math.floor(Math.min(USUAL_CELL, fitting));
    }

    private record Page(Scene scene, ScenePainter painter) implements Picture {
        @Override
        public int width() {
            return (int) (painter.view().getWidth() * painter.cell()) + 1;
        }

        @Override
        public int height() {
            return (int) (painter.view().getHeight() * painter.cell()) + 1;
        }

        @Override
        public String title() {
            return "A GridWorld grid";
        }

        @Override
        public void drawOn(Sheet sheet) {
            painter.paint(scene, sheet);
        }
    }
}
