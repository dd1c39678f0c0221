package karst.app.web;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Refusal;

/**
 * The game's static site, in memory.
 *
 * @param files their contents by their names, such as {@code art/bat.svg}
 */
record Site(Map<String, byte[]> files) {
    static final String PAGE = "index.html";

    private static final String PROGRAM = "karst.wasm";
    private static final String SERVICE_WORKER = "offline.js";

    static Site read(Path folder) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(
                        folder.relativize(file).toString().replace(File.separatorChar, '/'), Files.readAllBytes(file));
            }
        }
        return new Site(files);
    }

    /** Refuses a place that is no folder. */
    static void checkWritable(Path folder) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new Refusal("-o " + folder + " is a file, not a folder");
        }
    }

    /** Writes it into a folder, over an earlier copy of it but over nothing else. */
    void writeTo(Path folder) {
        List<String> names = new ArrayList<>(files.keySet());
        if (!Files.exists(folder.resolve(PROGRAM))) {
            names.stream()
                    .filter(name -> Files.exists(folder.resolve(name)))
                    .findFirst()
                    .ifPresent(name -> {
                        throw new Refusal(folder.resolve(name)
                                + " is not the game's, and would be replaced; give another folder");
                    });
        }
        // The first marks the folder as the game's. The last tells browsers of a new release, so all else must be there
        // by then.
        names.sort(Comparator.comparingInt(name -> name.equals(PROGRAM) ? 0 : name.equals(SERVICE_WORKER) ? 2 : 1));
        for (String name : names) {
            Path file = folder.resolve(name);
            try {
                Files.createDirectories(file.resolveSibling(""));
                WholeFile.write(file, out -> out.write(files.getOrDefault(name, new byte[0])));
            } catch (IOException failure) {
                throw Failures.cannotWrite(file, failure);
            }
        }
    }
}
