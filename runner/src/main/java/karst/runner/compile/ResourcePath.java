package karst.runner.compile;

import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;

/**
 * The search path for a program's pictures and other files: beside its sources, even those that lie outside their
 * package.
 */
public final class ResourcePath implements Serializable {
    private static final long serialVersionUID = 1L;

    private final LinkedHashSet<Root> roots = new LinkedHashSet<>();

    /** A folder that holds the resources whose names have a prefix. */
    private record Root(String prefix, Path folder) implements Serializable {
        Optional<Path> find(String name) {
            try {
                return Optional.of(folder.resolve(name.substring(prefix.length())))
                        .filter(file -> file.normalize().startsWith(folder) && Files.exists(file));
            } catch (InvalidPathException noSuchName) {
                return Optional.empty();
            }
        }
    }

    /** Earlier sources are searched first, and the program's own folder last. */
    public ResourcePath(List<SourceOutline> sources, Path folder) {
        for (SourceOutline source : sources) {
            String prefix =
                    source.packageName().isEmpty() ? "" : source.packageName().replace('.', '/') + "/";
            roots.add(new Root(prefix, source.file().folder()));
            roots.add(new Root("", source.root()));
        }
        roots.add(new Root("", folder.toAbsolutePath().normalize()));
    }

    /** Returns the first file that has a resource name, such as {@code bugs/BoxBug.gif}. */
    public Optional<Path> find(String name) {
        return roots.stream()
                .filter(root -> name.startsWith(root.prefix()))
                .flatMap(root -> root.find(name).stream())
                .findFirst();
    }
}
