package karst.app.web;

import java.awt.Desktop;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import karst.app.cli.Commands;
import karst.console.Messages;
import karst.text.Refusal;
import karst.view.Displays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code karst web}. */
@Command(
        name = "web",
        description = "Play Hunt the Wumpus in a browser, or write it as a static site.",
        footer = {"  karst web", "  karst web -o wumpus-site"})
public final class WebCommand implements Callable<Integer> {
    /** A browser keeps games by the address, so that stays the same from one run to the next. */
    private static final int USUAL_PORT = 8731;

    private static final int HIGHEST_PORT = 65_535;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "-o",
            paramLabel = "FOLDER",
            description = "Do not serve the site, but write it for any static host.")
    private @Nullable Path folder;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "Serve it on this port of this machine; 0 is any free one. Default: " + USUAL_PORT + ".")
    private long port = USUAL_PORT;

    @Option(names = "--no-open", description = "Only print the address, and start no browser.")
    private boolean staysClosed;

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        if (port < 0 || port > HIGHEST_PORT) {
            throw new Refusal("--port " + port + " is not from 0 to " + HIGHEST_PORT);
        }
        if (folder != null) {
            Site.checkWritable(folder);
        }
        Site site = Site.read(SiteBuild.ofThisJar().upToDate(note -> Messages.tell(note, err)));
        if (folder != null) {
            site.writeTo(folder);
            Messages.tell("the site is in " + folder + "; copy all of that to any static host", err);
            return Commands.DONE;
        }
        try (SiteServer server = new SiteServer(site, (int) port)) {
            out.println(server.address());
            out.flush();
            Messages.tell("only this machine can reach that address; Ctrl+C stops serving it", err);
            if (!staysClosed) {
                open(server.address(), err);
            }
            new CountDownLatch(1).await();
        }
        return Commands.DONE;
    }

    private static void open(URI address, PrintWriter err) {
        try {
            if (Displays.isAvailable()) {
                Desktop.getDesktop().browse(address);
            }
        } catch (IOException | UnsupportedOperationException noBrowser) {
            Messages.tell("no browser could be started, so open the address yourself", err);
        }
    }
}
