package karst.wumpus.desktop.window;

import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.io.File;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.KeyStroke;
import javax.swing.filechooser.FileNameExtensionFilter;
import karst.io.Seeds;
import karst.text.Refusal;
import karst.text.Texts;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.GameId;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.desktop.storage.SaveFile;
import karst.wumpus.engine.Settings;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.controller.NewGames;
import karst.wumpus.ui.progress.Daily;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.ProgressText;

/** The menu bar: games to start, and ways to save and share one. */
final class GameMenu {
    private final JFrame frame;
    private final Consumer<WindowTask> tasks;
    private final Supplier<GameViewState> shown;
    private File folder = new File(".").getAbsoluteFile();

    GameMenu(JFrame frame, Consumer<WindowTask> tasks, Supplier<GameViewState> shown) {
        this.frame = frame;
        this.tasks = tasks;
        this.shown = shown;
    }

    JMenuBar bar() {
        JMenu game = new JMenu("Game");
        game.setMnemonic(KeyEvent.VK_G);
        game.add(withKey(KeyEvent.VK_O, item("Open...", this::open)));
        game.add(withKey(KeyEvent.VK_S, item("Save as...", this::save)));
        game.add(item("Film as GIF...", this::film));
        game.addSeparator();
        game.add(withKey(KeyEvent.VK_C, item("Copy this game's ID", this::copyId)));
        game.add(item("Play an ID...", this::askForId));
        game.addSeparator();
        game.add(pressing("Replay this cave", Input.Key.REPLAY));
        game.add(pressing("Undo a move", Input.Key.UNDO));
        game.add(pressing("Redo a move", Input.Key.REDO));
        game.add(pressing("Pause or go on", Input.Key.PAUSE));
        game.add(pressing("Sound off or on", Input.Key.MUTE));
        game.add(pressing("Statistics", Input.Key.STATISTICS));
        game.addSeparator();
        game.add(pressing("Quit", Input.Key.QUIT));
        JMenuBar bar = new JMenuBar();
        bar.add(game);
        bar.add(newGames());
        return bar;
    }

    private JMenu newGames() {
        JMenu menu = new JMenu("New");
        menu.setMnemonic(KeyEvent.VK_N);
        Settings standard = new Settings(RuleBook.ALL.get(0));
        menu.add(pressing("Today's packs", Input.Key.DAILY));
        menu.add(item("Cave of the day", () -> deal(() -> new Deal(standard, Daily.seedOf(Seeds.today())))));
        menu.add(pressing("Next lesson", Input.Key.LESSON));
        menu.add(pressing("Another like this", Input.Key.NEW_CAVE));
        menu.addSeparator();
        NewGames.byName()
                .forEach((name, settings) -> menu.add(item(name, () -> deal(() -> new Deal(settings, Seeds.drawn())))));
        return menu;
    }

    private JMenuItem pressing(String name, Input.Key key) {
        return item(name, () -> tasks.accept(view -> key));
    }

    private void deal(Supplier<Deal> deal) {
        tasks.accept(view -> new Input.Load(Match.of(deal.get())));
    }

    void copyId() {
        String id = shown.get().match().id();
        copy(id, "Copied " + id + ". Anyone can play this cave by that ID.");
    }

    void copyShareLine() {
        ProgressText.shareLine(shown.get()).ifPresent(line -> copy(line, "Copied. Paste it to a friend."));
    }

    private void copy(String text, String notice) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
            tasks.accept(view -> new Input.Notice(notice));
        } catch (IllegalStateException busy) {
            tasks.accept(view -> new Input.Notice("Another program is using the clipboard."));
        }
    }

    private void askForId() {
        String id = JOptionPane.showInputDialog(frame, "The game's ID:", "Play an ID", JOptionPane.PLAIN_MESSAGE);
        if (id != null) {
            deal(() -> {
                try {
                    return GameId.read(id, Optional.empty());
                } catch (IllegalArgumentException unreadable) {
                    throw new Refusal("cannot deal " + Texts.quoted(id) + ": " + unreadable.getMessage());
                }
            });
        }
    }

    private void open() {
        JFileChooser chooser = chooser("Saved games", "json");
        if (chooser.showOpenDialog(frame) == JFileChooser.APPROVE_OPTION) {
            folder = chooser.getCurrentDirectory();
            File file = chooser.getSelectedFile();
            tasks.accept(view -> new Input.Load(SaveFile.read(file.toPath())));
        }
    }

    private void save() {
        askWhereToWrite("Saved games", "json")
                .ifPresent(file -> tasks.accept(view -> {
                    SaveFile.checkReplaceable(file.toPath());
                    SaveFile.write(view.match(), file.toPath());
                    return new Input.Notice("Saved as " + Texts.asLabel(file.getName()) + ".");
                }));
    }

    private void film() {
        askWhereToWrite("Films", "gif").ifPresent(file -> {
            tasks.accept(view -> new Input.Notice("Filming..."));
            tasks.accept(view -> {
                ReplayRenderer.check(file.toPath());
                ReplayRenderer.write(view.match(), file.toPath());
                return new Input.Notice("Filmed as " + Texts.asLabel(file.getName()) + ".");
            });
        });
    }

    private Optional<File> askWhereToWrite(String kind, String extension) {
        JFileChooser chooser = chooser(kind, extension);
        chooser.setSelectedFile(new File(folder, shown.get().match().id() + "." + extension));
        if (chooser.showSaveDialog(frame) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        folder = chooser.getCurrentDirectory();
        File typed = chooser.getSelectedFile();
        File file = typed.getName().contains(".") ? typed : new File(typed + "." + extension);
        String question = "Replace " + Texts.asLabel(file.getName()) + "?";
        return Optional.of(file)
                .filter(any -> !file.exists()
                        || JOptionPane.showConfirmDialog(frame, question, "Save", JOptionPane.YES_NO_OPTION)
                                == JOptionPane.YES_OPTION);
    }

    private JFileChooser chooser(String kind, String extension) {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setFileFilter(new FileNameExtensionFilter(kind, extension));
        return chooser;
    }

    private static JMenuItem withKey(int key, JMenuItem item) {
        item.setAccelerator(
                KeyStroke.getKeyStroke(key, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx()));
        return item;
    }

    private static JMenuItem item(String text, Runnable action) {
        JMenuItem item = new JMenuItem(text);
        item.addActionListener(event -> action.run());
        return item;
    }
}
