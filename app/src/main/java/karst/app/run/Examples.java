package karst.app.run;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.console.Spelling;
import karst.runner.compile.CodeSources;
import karst.runner.compile.ProgramCompiler;
import karst.text.Refusal;
import karst.text.Texts;

/** The programs that come in the jar. */
final class Examples {
    private static final List<String> NAMES =
            List.of("box-bug", "chameleon", "crab", "expedition", "jumping", "life", "predator-prey", "schelling");
    private static final String FOLDER = "karst/app/run/examples/";

    private Examples() {}

    /** Returns a path that exists as it is; or else the folder of the example that it names. */
    static Path orPath(Path program) throws IOException {
        String name = program.toString();
        if (Files.exists(program) || name.endsWith(".java") || program.getParent() != null) {
            return program;
        }
        if (!NAMES.contains(name)) {
            throw new Refusal(Texts.quoted(name) + " is no file, folder or example; "
                    + Spelling.nearest(name, NAMES)
                            .map(near -> "did you mean " + near + "?")
                            .orElse("the examples are " + Texts.listed(NAMES, "and")));
        }
        ProgramCompiler.checkHasCompiler(); // A runtime without one may be unable to open a jar as a folder, too.
        Path home = CodeSources.of(Examples.class);
        // The jar stays open, since pictures are read from it for as long as the program runs.
        return Files.isDirectory(home)
                ? home.resolve(FOLDER + name)
                : FileSystems.newFileSystem(home).getPath("/" + FOLDER + name);
    }
}
