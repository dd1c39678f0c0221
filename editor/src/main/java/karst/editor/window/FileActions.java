package karst.editor.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import karst.editor.document.HuntLauncher;
import karst.editor.document.MapDocument;
import karst.editor.document.OpenOptions;
import karst.editor.document.SaveWarnings;
import karst.editor.model.EditorModel;
import karst.editor.model.StatusText;
import karst.formats.Ambiguity;
import karst.formats.FormatException;
import karst.formats.ReadOptions;
import karst.path.Moves;
import karst.text.Refusal;
import karst.text.Texts;

/** The actions of the File menu: new, open, save, export, hunt and quit. None loses work without asking. */
final class FileActions {
    private final EditorWindow window;
    private final EditorModel model;
    private final MapCanvas canvas;
    private final StatusBar status;
    private final OpenOptions openOptions;
    private final HuntLauncher hunts;
    private final NewMapDialog newMapDialog = new NewMapDialog();
    private final MapFileChooser chooser;

    FileActions(
            EditorWindow window,
            EditorModel model,
            MapCanvas canvas,
            StatusBar status,
            OpenOptions openOptions,
            HuntLauncher hunts) {
        this.window = window;
        this.model = model;
        this.canvas = canvas;
        this.status = status;
        this.openOptions = openOptions;
        this.hunts = hunts;
        this.chooser = new MapFileChooser(window);
    }

    void makeBlank() {
        make(owner -> newMapDialog.askForBlank(owner, model.mover().moves()));
    }

    void generate() {
        make(newMapDialog::askForGenerated);
    }

    void open() {
        if (confirmDiscard()) {
            chooser.toOpen(model.document()).ifPresent(this::open);
        }
    }

    /** Opens a file in place of the document, after asking whatever it leaves open. */
    void open(Path file) {
        open(file, openOptions.of(file));
    }

    void save() {
        canvas.toolController().endDrag();
        model.document().file().filter(MapFileChooser::canSaveIn).ifPresentOrElse(this::saveIn, this::saveAs);
    }

    void saveAs() {
        canvas.toolController().endDrag();
        chooser.toSave(model.document()).ifPresent(this::saveIn);
    }

    void export() {
        canvas.toolController().endDrag();
        chooser.toExport(model.document()).ifPresent(file -> write(file, "Exported "));
    }

    void hunt() {
        canvas.toolController().endDrag();
        Moves moves = model.mover().moves();
        if (!moves.isSquare()) {
            String shape = moves.isHex() ? "hexes" : "diamonds";
            MessageDialogs.showError(window, new Refusal("a hunt needs a map of squares, and this one is of " + shape));
            return;
        }
        Consumer<Throwable> onFailure =
                failure -> SwingUtilities.invokeLater(() -> MessageDialogs.showError(window, failure));
        attempt("Hiding the wumpus", () -> hunts.start(model.maze(), onFailure))
                .ifPresent(note -> status.inform(StatusText.sentence(
                        note.orElse("the hunt has its own window, and later edits do not change it"))));
    }

    void quit() {
        if (confirmDiscard()) {
            window.dispose();
        }
    }

    private void open(Path file, ReadOptions options) {
        attempt("Opening " + file.getFileName(), () -> MapDocument.read(file, options), failure -> {
                    if (failure instanceof FormatException refusal
                            && refusal.ambiguity().isPresent()) {
                        askAndOpen(file, options, refusal.ambiguity().get());
                    } else {
                        MessageDialogs.showError(window, failure);
                    }
                })
                .ifPresent(document -> load(document, "Opened "));
    }

    private void askAndOpen(Path file, ReadOptions options, Ambiguity ambiguity) {
        AmbiguityDialog.ask(window, file, ambiguity)
                .ifPresentOrElse(
                        chosen -> open(file, ambiguity.resolve(options, chosen)),
                        () -> status.warn(file.getFileName() + " was not opened."));
    }

    private void make(Function<EditorWindow, Optional<NewMapDialog.Request>> question) {
        if (confirmDiscard()) {
            question.apply(window)
                    .ifPresent(request -> attempt("Making the map", request.maker()::get)
                            .ifPresent(maze -> {
                                load(model.document().successor(maze, request.name()), "Made ");
                                request.moves().ifPresent(model::assume);
                            }));
        }
    }

    private void load(MapDocument document, String verb) {
        model.load(document);
        window.validate();
        canvas.showFirstView();
        status.inform(verb + document.name() + ".");
    }

    private boolean confirmDiscard() {
        canvas.toolController().endDrag();
        MapDocument document = model.document();
        if (!document.hasUnsavedWork()) {
            return true;
        }
        String question = Texts.quoted(document.name()) + " has changes that are not saved. Save them first?";
        int answer = MessageDialogs.warn(window, "Unsaved changes", question, "Save", "Discard", "Cancel");
        if (answer == 0) {
            save();
        }
        return answer == 1 || !document.hasUnsavedWork();
    }

    private void saveIn(Path file) {
        MapDocument document = model.document();
        Optional<List<String>> warnings =
                attempt("Checking " + file.getFileName(), () -> SaveWarnings.of(document, file));
        if (warnings.isEmpty()) {
            return;
        }
        String question = String.join(" ", warnings.get());
        int answer = question.isEmpty()
                ? 1
                : MessageDialogs.warn(
                        window, "Saving would lose something", question, "Save as…", "Save anyway", "Cancel");
        if (answer == 0) {
            saveAs();
        } else if (answer == 1) {
            write(file, "Saved ").ifPresent(losses -> document.markSavedIn(file, losses));
            window.refresh();
        }
    }

    /** Returns what the format loses, or nothing if the file could not be written. */
    private Optional<List<String>> write(Path file, String verb) {
        MapDocument document = model.document();
        Optional<List<String>> written = attempt("Writing " + file.getFileName(), () -> document.export(file));
        written.ifPresent(losses -> {
            openOptions.noteWritten(file);
            if (losses.isEmpty()) {
                status.inform(verb + file.getFileName() + ".");
            } else {
                status.warn(verb + file.getFileName() + ", which loses " + Texts.listed(losses, "and") + ".");
            }
        });
        return written;
    }

    /** Returns what a job makes, or else tells the user why it could not. */
    private <T> Optional<T> attempt(String activity, Callable<T> job) {
        return attempt(activity, job, failure -> MessageDialogs.showError(window, failure));
    }

    private <T> Optional<T> attempt(String activity, Callable<T> job, Consumer<Throwable> onFailure) {
        try {
            return Optional.of(ProgressDialog.during(window, activity, job));
        } catch (ExecutionException failure) {
            onFailure.accept(Objects.requireNonNullElse(failure.getCause(), failure));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        return Optional.empty();
    }
}
