package karst.app.edit;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import karst.app.cli.MapOptions;
import karst.text.Texts;

/** The File menu: what replaces the map, writes it or leaves it. None of it loses work without asking. */
final class Filing {
    private final EditorWindow window;
    private final Editor editor;
    private final MapCanvas canvas;
    private final StatusBar status;
    private final MapOptions reader;
    private final MapForm form = new MapForm();
    private final FilePicker picker;

    Filing(EditorWindow window, Editor editor, MapCanvas canvas, StatusBar status, MapOptions reader) {
        this.window = window;
        this.editor = editor;
        this.canvas = canvas;
        this.status = status;
        this.reader = reader;
        this.picker = new FilePicker(window);
    }

    void makeBlank() {
        make(form::askForBlank);
    }

    void generate() {
        make(form::askForGenerated);
    }

    void open() {
        if (mayDropMap()) {
            picker.toOpen(editor.draft())
                    .flatMap(file -> attempt(
                            "Opening " + file.getFileName(), () -> Draft.filed(reader.readOneOfMany(file), file)))
                    .ifPresent(draft -> load(draft, "Opened "));
        }
    }

    void save() {
        canvas.hand().letGo();
        editor.draft().file().filter(FilePicker::canSaveIn).ifPresentOrElse(this::saveIn, this::saveAs);
    }

    void saveAs() {
        canvas.hand().letGo();
        picker.toSave(editor.draft()).ifPresent(this::saveIn);
    }

    void export() {
        canvas.hand().letGo();
        picker.toExport(editor.draft()).ifPresent(file -> write(file, "Exported "));
    }

    void quit() {
        if (mayDropMap()) {
            window.dispose();
        }
    }

    private void make(Function<EditorWindow, Optional<MapForm.Order>> question) {
        if (mayDropMap()) {
            question.apply(window)
                    .ifPresent(order -> attempt("Making the map", order.maker()::get)
                            .ifPresent(maze -> load(editor.draft().successor(maze, order.name()), "Made ")));
        }
    }

    private void load(Draft draft, String verb) {
        editor.load(draft);
        canvas.greet();
        status.tell(verb + draft.name() + ".");
    }

    private boolean mayDropMap() {
        canvas.hand().letGo();
        Draft draft = editor.draft();
        if (!draft.hasUnsavedWork()) {
            return true;
        }
        String question = Texts.quoted(draft.name()) + " has changes that are not saved. Save them first?";
        int answer = Dialogs.warn(window, "Unsaved changes", question, "Save", "Discard", "Cancel");
        if (answer == 0) {
            save();
        }
        return answer == 1 || !draft.hasUnsavedWork();
    }

    private void saveIn(Path file) {
        Draft draft = editor.draft();
        Optional<List<String>> warnings =
                attempt("Checking " + file.getFileName(), () -> SaveWarnings.of(draft, file, reader));
        if (warnings.isEmpty()) {
            return;
        }
        String question = String.join(" ", warnings.get());
        int answer = question.isEmpty()
                ? 1
                : Dialogs.warn(window, "Saving would lose something", question, "Save as…", "Save anyway", "Cancel");
        if (answer == 0) {
            saveAs();
        } else if (answer == 1) {
            write(file, "Saved ").ifPresent(losses -> draft.markSavedIn(file, losses));
            window.refresh();
        }
    }

    /** Returns what the format loses, or nothing if the file could not be written. */
    private Optional<List<String>> write(Path file, String verb) {
        Draft draft = editor.draft();
        Optional<List<String>> written = attempt("Writing " + file.getFileName(), () -> draft.export(file));
        written.ifPresent(losses -> {
            if (losses.isEmpty()) {
                status.tell(verb + file.getFileName() + ".");
            } else {
                status.warn(verb + file.getFileName() + ", which loses " + Texts.listed(losses, "and") + ".");
            }
        });
        return written;
    }

    /** Returns what a job makes, or else tells the user why it could not. */
    private <T> Optional<T> attempt(String activity, Callable<T> job) {
        try {
            return Optional.of(Waiting.during(window, activity, job));
        } catch (ExecutionException failure) {
            Dialogs.complain(window, Objects.requireNonNullElse(failure.getCause(), failure));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        return Optional.empty();
    }
}
