package karst.actors.art;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The pictures named after one class: {@code Crab.gif}, and any such as {@code Crab_angry.gif} beside it. */
public final class ClassImages {
    private static final List<String> EXTENSIONS = List.of(".gif", ".png", ".svg");

    private final Class<?> owner;
    private final TintedImageCache usual;
    private final Map<String, TintedImageCache> bySuffix = new ConcurrentHashMap<>();

    private ClassImages(Class<?> owner, TintedImageCache usual) {
        this.owner = owner;
        this.usual = usual;
    }

    /** Returns a class's pictures, if it has the one without a suffix. */
    public static Optional<ClassImages> of(Class<?> owner) throws IOException {
        return find(owner, "").map(usual -> new ClassImages(owner, usual));
    }

    /** Returns the picture that an occupant's {@code getImageSuffix} asks for, in its colour, facing north. */
    public BufferedImage imageOf(@Nullable Object occupant, int side) {
        TintedImageCache images = BeanProperties.property(occupant, "imageSuffix") instanceof String suffix
                ? bySuffix.computeIfAbsent(suffix, this::withSuffix)
                : usual;
        return images.image(side, BeanProperties.colorOf(occupant));
    }

    private TintedImageCache withSuffix(String suffix) {
        try {
            return find(owner, suffix).orElse(usual);
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    private static Optional<TintedImageCache> find(Class<?> owner, String suffix) throws IOException {
        for (String extension : EXTENSIONS) {
            URL file = owner.getResource("/" + owner.getName().replace('.', '/') + suffix + extension);
            if (file != null) {
                return Optional.of(TintedImageCache.read(file));
            }
        }
        return Optional.empty();
    }
}
