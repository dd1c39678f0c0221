package karst.runner.headless;

import info.gridworld.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import karst.actors.game.DisplaySettings;
import karst.actors.scene.FrameRecorder;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Refusal;
import karst.view.GifWriter;
import karst.view.Picture;
import karst.view.PictureFormat;
import org.jspecify.annotations.Nullable;

/** Records a run for {@code -o}: its last step as a PNG or an SVG, or every step as a GIF. */
public final class PictureRecorder {
    private final Optional<PictureFormat> still;
    private final long steps;
    private final FrameRecorder frames;
    private long seen;
    private @Nullable World<?> world;

    /** Refuses, before the run, what could not be saved after it. */
    public PictureRecorder(Path file, long steps) {
        this.still = PictureFormat.of(file);
        this.steps = steps;
        this.frames = new FrameRecorder(still.isPresent() ? 2 : 1);
        if (still.isEmpty() && !GifWriter.isGif(file)) {
            throw new Refusal("-o " + file + " does not end in .png, .svg or .gif");
        }
        try {
            WholeFile.checkWritable(file);
        } catch (IOException failure) {
            throw Failures.cannotWrite(file, failure);
        }
        if (still.isEmpty() && steps >= FrameRecorder.MOST_PICTURES) {
            throw new Refusal("a GIF holds at most " + (FrameRecorder.MOST_PICTURES - 1) + " steps, not " + steps);
        }
    }

    /** Is called on the world's thread, before the first step and after each. */
    public void observe(World<?> shown) {
        world = shown;
        DisplaySettings.current().fog(); // It remembers what was seen even in the steps that are never drawn.
        if ((still.isEmpty() || seen == steps) && !frames.add(shown.getGrid())) {
            throw new Refusal("the GIF is full after " + (seen - 1) + " steps of so many occupants; take fewer steps");
        }
        seen++;
    }

    /** Returns what to write to the file. Once it returns, no more of the program's sprites are loaded. */
    public WholeFile.Content finish() {
        if (frames.pictures().isEmpty() && world != null) {
            frames.add(world.getGrid()); // The program exited before the last step.
        }
        List<Picture> pictures = frames.pictures();
        return out -> {
            if (still.isPresent()) {
                still.get().write(pictures.get(0), out);
            } else {
                GifWriter.write(pictures, out);
            }
        };
    }
}
