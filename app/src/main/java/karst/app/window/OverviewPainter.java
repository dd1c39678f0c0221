package karst.app.window;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.Lattice;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Memory;
import karst.wumpus.engine.State;
import org.jspecify.annotations.Nullable;

/** Paints a grid from far away as a plain map, with a pixel for each room and door. The map is kept between frames. */
final class OverviewPainter {
    private static final Color VISITED = new Color(0xE0A85F);
    private static final Color UNVISITED = new Color(0x4F495F);
    private static final Color SMELL = new Color(0xE0362C);
    private static final Color PIT = new Color(0x1F6FB8);
    private static final Color BATS = new Color(0xB79CFF);

    private @Nullable Plan plan;

    private record Plan(Level level, Memory memory, boolean whole, BufferedImage image) {}

    void paint(Graphics2D graphics, Moment moment) {
        State state = moment.state();
        if (plan == null || !plan.equals(new Plan(state.level(), state.memory(), moment.hasEnded(), plan.image()))) {
            plan = new Plan(state.level(), state.memory(), moment.hasEnded(), draw(moment));
        }
        Graphics2D own = (Graphics2D) graphics.create();
        if (own.getTransform().getScaleX() < 4) {
            own.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        }
        own.drawImage(plan.image(), new AffineTransform(0.5, 0, 0, 0.5, -0.25, -0.25), null);
        own.dispose();
    }

    private static BufferedImage draw(Moment moment) {
        GridCave cave = moment.state().level().grid();
        Lattice lattice = cave.lattice();
        BufferedImage image =
                new BufferedImage(2 * lattice.width() + 1, 2 * lattice.height() + 1, BufferedImage.TYPE_INT_ARGB);
        IntStream shown = moment.hasEnded() ? cave.rooms() : moment.state().memory().visited().stream();
        shown.forEach(room -> {
            int color = colourOf(room, moment).getRGB();
            int x = 2 * (room % lattice.width()) + 1;
            int y = 2 * (room / lattice.width()) + 1;
            image.setRGB(x, y, color);
            cave.doors(room).forEach(way -> image.setRGB(x + way.colStep(), y + way.rowStep(), color));
        });
        return image;
    }

    private static Color colourOf(int room, Moment moment) {
        Level level = moment.state().level();
        if (level.pits().contains(room) || level.bats().contains(room)) {
            return level.pits().contains(room) ? PIT : BATS;
        }
        return moment.smells(room) ? SMELL : moment.state().hasVisited(room) ? VISITED : UNVISITED;
    }
}
