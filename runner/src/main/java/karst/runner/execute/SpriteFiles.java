package karst.runner.execute;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import karst.runner.rewrite.ClassHierarchy;

/** Finds a program's sprites by their names, since a run loads only those of the occupants that it draws. */
final class SpriteFiles {
    private static final List<String> EXTENSIONS = List.of(".gif", ".png", ".svg");
    private static final String SUFFIX_GETTER = "getImageSuffix()Ljava/lang/String;";

    private SpriteFiles() {}

    /** Returns the sprite of each class that may be an occupant, and any variant with the given file's name. */
    static Stream<Path> of(Program program, Path variant) {
        ClassHierarchy types = program.hierarchy();
        String main = program.mainClass().replace('.', '/');
        List<String> occupants = types.ownTypes().stream()
                .filter(type -> !type.equals(main) || types.isSubtype(type, Actor.class))
                .filter(type -> !types.isSubtype(type, World.class) && !types.isSubtype(type, Grid.class))
                .toList();
        boolean hasVariants = occupants.stream().anyMatch(type -> types.isOwn(types.resolve(type, SUFFIX_GETTER)));
        String fileName = String.valueOf(variant.getFileName());
        return occupants.stream().flatMap(type -> {
            List<Path> usual = EXTENSIONS.stream()
                    .flatMap(extension -> program.resources().find(type + extension).stream())
                    .toList();
            String name = type.substring(0, type.lastIndexOf('/') + 1) + fileName;
            boolean isVariant = hasVariants && !usual.isEmpty() && name.startsWith(type);
            return Stream.concat(usual.stream(), isVariant ? program.resources().find(name).stream() : Stream.empty());
        });
    }
}
