package karst.formats.tiled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.tiled.TilesetParser.Template;
import karst.io.Failures;
import karst.text.Texts;
import org.apache.commons.io.function.IOFunction;

/**
 * Loads the external tilesets and templates of a map, each once. Only regular local files are opened. One that cannot
 * be read is noted in the map, since {@link WallRule} may do without it.
 */
final class LinkedFiles {
    /** A drive, a share or a URL: a place on the author's machine, or one that would be fetched over a network. */
    private static final Pattern ELSEWHERE = Pattern.compile("(?s)(//|[A-Za-z][A-Za-z0-9+.-]*:/).*");

    private final ReadBudget budget;
    private final Map<Path, Optional<Tileset>> tilesets = new HashMap<>();
    private final Map<Path, Optional<Template>> templates = new HashMap<>();
    private final Map<Tileset, Integer> firstGids = new HashMap<>();

    private interface FileParser<T> {
        T parse(TilesetParser parser, Path file) throws IOException;
    }

    LinkedFiles(ReadBudget budget) {
        this.budget = budget;
    }

    void loadFor(TiledMap map) throws IOException {
        for (Map.Entry<Integer, Tileset> entry : map.tilesets.entrySet()) {
            entry.setValue(follow(entry.getValue(), map.source.path(), map));
            firstGids.putIfAbsent(entry.getValue(), entry.getKey());
        }
        Map<String, Optional<Template>> byLink = new HashMap<>();
        for (TiledLayer layer : map.layers) {
            for (TiledObject object : layer.objects) {
                if (!object.template.isEmpty()) {
                    if (!byLink.containsKey(object.template)) {
                        byLink.put(object.template, template(object.template, map));
                    }
                    byLink.getOrDefault(object.template, Optional.empty())
                            .ifPresent(template -> object.inherit(template.object(), gidOf(template, map)));
                }
            }
        }
    }

    private Tileset follow(Tileset tileset, Path from, TiledMap map) throws IOException {
        if (tileset.link.isEmpty()) {
            return tileset;
        }
        Optional<Tileset> loaded =
                load("tileset", tileset.link, from, tilesets, (parser, file) -> parser.readTilesetFile(), map);
        tileset.isUnread = loaded.isEmpty();
        return loaded.orElse(tileset);
    }

    private Optional<Template> template(String link, TiledMap map) throws IOException {
        FileParser<Template> withTileset = (parser, file) -> {
            Template template = parser.readTemplateFile();
            return new Template(template.object(), template.firstGid(), follow(template.tileset(), file, map));
        };
        return load("template", link, map.source.path(), templates, withTileset, map);
    }

    /** A template numbers its tile in its own way. If the map lacks that tileset, it gets gids above all in use. */
    private int gidOf(Template template, TiledMap map) {
        int gid = template.object().gid;
        if (gid == 0) {
            return 0;
        }
        int first = firstGids.computeIfAbsent(template.tileset(), absent -> {
            int free = Gid.unflipped(-((firstGids.size() + 1) << 16));
            map.tilesets.putIfAbsent(free, absent);
            return free;
        });
        return Gid.withTile(gid, first + Gid.unflipped(gid) - template.firstGid());
    }

    private <T> Optional<T> load(
            String kind, String link, Path from, Map<Path, Optional<T>> loaded, FileParser<T> parser, TiledMap map)
            throws IOException {
        budget.keep(2 * ReadBudget.RECORD_BYTES);
        String trouble;
        try {
            Path file = locate(link, from);
            Path key = file.toRealPath();
            if (loaded.putIfAbsent(key, Optional.empty()) == null) {
                loaded.put(key, Optional.of(parse(file, each -> parser.parse(each, file))));
            }
            return loaded.getOrDefault(key, Optional.empty());
        } catch (InvalidFileException damaged) {
            budget.checkRoomFor(0);
            trouble = "cannot be read (" + damaged.getMessage() + ")";
        } catch (NoSuchFileException | InvalidPathException missing) {
            trouble = "is missing";
        } catch (IOException failure) {
            trouble = "cannot be read (" + Failures.reasonOf(failure) + ")";
        }
        map.unreadFiles.add("the " + kind + " " + Texts.inert(Texts.quoted(link)) + " " + Texts.inert(trouble));
        return Optional.empty();
    }

    /** A file that was somewhere else is looked for beside the one that names it. */
    private static Path locate(String link, Path from) {
        String path = link.replace('\\', '/');
        return from.resolveSibling(
                ELSEWHERE.matcher(path).matches() ? path.substring(path.lastIndexOf('/') + 1) : path);
    }

    private <T> T parse(Path file, IOFunction<TilesetParser, T> parser) throws IOException {
        // The files of /proc, which may never end, count as regular but have no size.
        if (!Files.isRegularFile(file) || Files.size(file) == 0) {
            throw new InvalidFileException(file, "this is empty, or not a regular file");
        }
        if (!budget.mayLoad(Files.size(file))) {
            throw new InvalidFileException(file, "the map's tilesets and templates are over the limit of 1 GiB");
        }
        InputFile source = InputFile.of(file);
        return TiledCursor.parse(source, cursor -> parser.apply(new TilesetParser(source, cursor, budget)));
    }
}
