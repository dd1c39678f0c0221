package karst.app.window;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import karst.maze.Cell;
import karst.wumpus.Direction;
import karst.wumpus.Game;
import org.jspecify.annotations.Nullable;

/** Paints a cave from far away as a plain map, with a pixel for each room and door. The map is kept between frames. */
final class OverviewPainter {
    private static final Color VISITED = new Color(0xE0A85F);
    private static final Color UNVISITED = new Color(0x4F495F);
    private static final Color SMELL = new Color(0xE0362C);
    private static final Direction[] WAYS = Direction.values();

    private @Nullable Plan plan;

    private record Plan(Game game, boolean whole, BufferedImage image) {}

    void paint(Graphics2D graphics, Moment moment) {
        Game game = moment.session().game();
        if (plan == null || plan.game() != game || plan.whole() != moment.hasEnded()) {
            plan = new Plan(game, moment.hasEnded(), draw(game, moment.hasEnded()));
        }
        Graphics2D own = (Graphics2D) graphics.create();
        if (own.getTransform().getScaleX() < 4) {
            own.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        }
        own.drawImage(plan.image(), new AffineTransform(0.5, 0, 0, 0.5, -0.25, -0.25), null);
        own.dispose();
    }

    private static BufferedImage draw(Game game, boolean whole) {
        int width = game.cave().width();
        int height = game.cave().height();
        BufferedImage image = new BufferedImage(2 * width + 1, 2 * height + 1, BufferedImage.TYPE_INT_ARGB);
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width; col++) {
                Cell room = new Cell(row, col);
                if (whole || game.hasVisited(room)) {
                    drawRoom(image, game, room);
                }
            }
        }
        return image;
    }

    private static void drawRoom(BufferedImage image, Game game, Cell room) {
        int color = (game.smells(room) ? SMELL : game.hasVisited(room) ? VISITED : UNVISITED).getRGB();
        int x = 2 * room.col() + 1;
        int y = 2 * room.row() + 1;
        image.setRGB(x, y, color);
        for (Direction way : WAYS) {
            if (game.cave().hasDoor(room, way)) {
                image.setRGB(x + way.colStep(), y + way.rowStep(), color);
            }
        }
    }
}
