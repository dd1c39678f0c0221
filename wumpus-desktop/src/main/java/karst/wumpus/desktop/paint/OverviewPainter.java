package karst.wumpus.desktop.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.Lattice;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.VisibleCave;
import org.jspecify.annotations.Nullable;

/** Paints a grid from far away as a plain map, with a pixel for each room and door. The map is kept between frames. */
final class OverviewPainter {
    private static final Color VISITED = new Color(0xE0A85F);
    private static final Color UNVISITED = new Color(0x4F495F);
    private static final Color SMELL = new Color(0xE0362C);
    private static final Color PIT = new Color(0x1F6FB8);
    private static final Color BATS = new Color(0xB79CFF);

    private @Nullable CachedImage cached;

    private record CachedImage(VisibleCave visible, boolean whole, BufferedImage image) {
        boolean shows(AnimationFrame frame) {
            return whole == frame.hasEnded() && visible.isEquallyExplored(frame.visible());
        }
    }

    void paint(Graphics2D graphics, AnimationFrame frame) {
        if (cached == null || !cached.shows(frame)) {
            cached = new CachedImage(frame.visible(), frame.hasEnded(), draw(frame));
        }
        Graphics2D own = (Graphics2D) graphics.create();
        if (own.getTransform().getScaleX() < 4) {
            own.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        }
        own.drawImage(cached.image(), new AffineTransform(0.5, 0, 0, 0.5, -0.25, -0.25), null);
        own.dispose();
    }

    private static BufferedImage draw(AnimationFrame frame) {
        VisibleCave visible = frame.visible();
        GridCave cave = visible.grid();
        Lattice lattice = cave.lattice();
        BufferedImage image =
                new BufferedImage(2 * lattice.width() + 1, 2 * lattice.height() + 1, BufferedImage.TYPE_INT_ARGB);
        IntStream shown = frame.hasEnded() ? cave.rooms() : visible.visitedRooms();
        shown.forEach(room -> {
            int color = colourOf(room, visible).getRGB();
            int x = 2 * (room % lattice.width()) + 1;
            int y = 2 * (room / lattice.width()) + 1;
            image.setRGB(x, y, color);
            cave.doors(room).forEach(way -> image.setRGB(x + way.colStep(), y + way.rowStep(), color));
        });
        return image;
    }

    private static Color colourOf(int room, VisibleCave visible) {
        if (visible.has(room, Feature.PIT)) {
            return PIT;
        }
        if (visible.has(room, Feature.BATS)) {
            return BATS;
        }
        return visible.smells(room) ? SMELL : visible.hasVisited(room) ? VISITED : UNVISITED;
    }
}
