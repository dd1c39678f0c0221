package karst.wumpus.desktop.window;

import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Refusal;
import karst.view.GifWriter;
import karst.view.PictureFiles;
import karst.view.Theme;
import karst.wumpus.Command;
import karst.wumpus.desktop.animation.Animation;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.desktop.paint.Landscape;
import karst.wumpus.engine.Journal;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.Narrator;

/**
 * Renders a game as the window would show it: its moves as a GIF, or its last position as a PNG. It needs no display.
 */
public final class ReplayRenderer {
    /** A longer game is filmed as a time-lapse of about so many stills. */
    private static final int MOST_MOVES = 300;

    private static final Dimension CAVE = new Dimension(720, 480);
    private static final int CAPTION = 40;

    // In hundredths of a second.
    private static final int FRAME = 9;
    private static final int REST = 22;
    private static final int LAST_REST = 250;

    private final GameController controller;
    private final List<Command> moves;
    private final Landscape landscape;
    private Animation animation;

    private ReplayRenderer(Match match) {
        controller = new GameController(match.with(new Journal(match.journal().opening())));
        moves = match.journal().played().since(0);
        animation = Animation.opening(controller.view());
        landscape = new Landscape(animation.at(animation.length()));
    }

    /** Refuses, before any game is played for it, a file that is named as no film or picture, or cannot be written. */
    public static void check(Path file) {
        if (!endsIn(file, ".gif") && !endsIn(file, ".png")) {
            throw new Refusal(file + " does not end in .gif or .png");
        }
        try {
            WholeFile.checkWritable(file);
        } catch (IOException failure) {
            throw Failures.cannotWrite(file, failure);
        }
    }

    /** Writes a GIF of the moves that stand, or a PNG of where they lead. */
    public static void write(Match match, Path file) {
        PictureFiles.write(file, out -> {
            if (endsIn(file, ".gif")) {
                try (GifWriter film = GifWriter.on(out)) {
                    new ReplayRenderer(match).shoot(film);
                }
                return;
            }
            Animation last = Animation.opening(new GameController(match).view());
            try (ImageOutputStream withoutTemporaryFile = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(picture(new Landscape(last.at(last.length())), 2), "png", withoutTemporaryFile);
            }
        });
    }

    private static boolean endsIn(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private void shoot(GifWriter film) throws IOException {
        film.add(picture(landscape, 1), moves.isEmpty() ? LAST_REST : 3 * REST);
        int stride = (moves.size() + MOST_MOVES - 1) / MOST_MOVES;
        for (int move = 1; move <= moves.size(); move++) {
            GameViewState view = controller.apply(new Input.Order(moves.get(move - 1)));
            boolean isLast = move == moves.size();
            if (move % stride == 0 || isLast || view.isDecided()) {
                animation = Animation.from(landscape.frame(), view);
                long moving = stride == 1 || view.isDecided() ? animation.movement() : 0;
                for (long millis = 10 * FRAME; millis < moving; millis += 10 * FRAME) {
                    addFrame(film, millis, FRAME);
                }
                addFrame(film, animation.length(), isLast || view.isDecided() ? LAST_REST : REST);
            }
            if (view.mode() == GameViewState.Mode.CLEARED) {
                animation = Animation.opening(controller.apply(Input.Key.ENTER));
                addFrame(film, animation.length(), 3 * REST);
            }
        }
    }

    private void addFrame(GifWriter film, long millis, int hundredths) throws IOException {
        landscape.show(animation.at(millis));
        film.add(picture(landscape, 1), hundredths);
    }

    private static BufferedImage picture(Landscape landscape, int density) {
        AnimationFrame frame = landscape.frame();
        BufferedImage image =
                new BufferedImage(density * CAVE.width, density * (CAVE.height + CAPTION), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = Theme.smooth(image.createGraphics());
        graphics.scale(density, density);
        graphics.setColor(Theme.NIGHT);
        graphics.fillRect(0, 0, CAVE.width, CAVE.height);
        Rectangle2D viewport = frame.viewport();
        double scale = Math.min(CAVE.width / viewport.getWidth(), CAVE.height / viewport.getHeight());
        Graphics2D world = (Graphics2D) graphics.create(0, 0, CAVE.width, CAVE.height);
        world.translate(CAVE.width / 2.0, CAVE.height / 2.0);
        world.scale(scale, scale);
        world.translate(-viewport.getCenterX(), -viewport.getCenterY());
        landscape.draw(world, 1);
        paintCaption(graphics, frame);
        graphics.dispose();
        return image;
    }

    private static void paintCaption(Graphics2D graphics, AnimationFrame frame) {
        graphics.setColor(Theme.PANEL);
        graphics.fillRect(0, CAVE.height, CAVE.width, CAPTION);
        if (frame.mayNarrate()) {
            String news = frame.hasEnded() ? Narrator.verdict(frame.view()) + "." : Narrator.news(frame.view());
            // The moves alone do not tell whether hints were taken, or who played.
            String scoreLine = frame.view().isScored()
                    ? Narrator.scoreLine(frame.view())
                    : Narrator.movesPlayed(frame.view().match());
            graphics.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 14));
            int scoreBegins = CAVE.width - 14 - graphics.getFontMetrics().stringWidth(scoreLine);
            graphics.setColor(Theme.TEXT);
            graphics.drawString(scoreLine, scoreBegins, CAVE.height + 25);
            graphics.clipRect(0, CAVE.height, scoreBegins - 14, CAPTION);
            graphics.setColor(MessageBar.toneOf(frame));
            graphics.drawString(news, 14, CAVE.height + 25);
        }
    }
}
