package karst.runner.process;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;

/**
 * A class data sharing (CDS) archive for child JVMs that all load much the same classes. With it they map those
 * classes ready parsed and verified. One JVM lists what it loads, and the archive is dumped from that list. Where this
 * Java cannot dump one, JVMs start as they would have. Thread-safe.
 */
public final class ClassDataArchive {
    private static final long DUMP_MINUTES = 1;
    private static final int DUMP_MEGABYTES = 256;

    private final Path folder;
    private final List<Path> jars;
    private volatile boolean isDumped;

    /** Takes an empty folder for its files, and the jars that the JVMs are started with. */
    public ClassDataArchive(Path folder, List<Path> jars) {
        this.folder = folder;
        this.jars = jars;
    }

    /** Returns the options for the one JVM that lists its classes. */
    public List<String> listingOptions() {
        return List.of("-XX:DumpLoadedClassList=" + folder.resolve("classes.lst"));
    }

    /** Dumps the archive, once that JVM has ended. */
    public void dump() throws IOException, InterruptedException {
        List<String> options =
                List.of("-Xshare:dump", "-XX:SharedClassListFile=" + folder.resolve("classes.lst"), archiveOption());
        ProcessTree tree = ProcessTree.start(
                ChildJvm.command(folder, DUMP_MEGABYTES, jars, options).redirectOutput(Redirect.DISCARD));
        try {
            isDumped = tree.root().waitFor(DUMP_MINUTES, MINUTES) && tree.root().exitValue() == 0;
        } finally {
            tree.kill();
        }
    }

    /** Returns the options for any other JVM, which are none until there is an archive. */
    public List<String> options() {
        return isDumped ? List.of(archiveOption()) : List.of();
    }

    private String archiveOption() {
        return "-XX:SharedArchiveFile=" + folder.resolve("classes.jsa");
    }
}
