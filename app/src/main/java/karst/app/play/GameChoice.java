package karst.app.play;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import karst.app.cli.GameOptions;
import karst.app.cli.OutputOptions;
import karst.io.Seeds;
import karst.text.Refusal;
import karst.text.Texts;
import karst.wumpus.deal.Deal;
import karst.wumpus.desktop.storage.SaveDirectory;
import karst.wumpus.desktop.storage.SaveFile;
import karst.wumpus.engine.Settings;
import karst.wumpus.ui.lesson.Lesson;
import karst.wumpus.ui.progress.Daily;
import karst.wumpus.ui.progress.Standing;
import karst.wumpus.ui.save.Match;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose one game: a new one, one that is named, or one that is saved. */
public final class GameChoice {
    @Mixin
    private GameOptions options;

    @Option(names = "--seed", paramLabel = "N", description = "Deal the same cave again. Default: a new one.")
    private @Nullable Long seed;

    @Option(names = "--id", paramLabel = "ID", description = "Deal the game that has this ID.")
    private @Nullable String id;

    @Option(
            names = "--daily",
            description = "Deal the cave of the day, by UTC. With --rules pack, the next of its three.")
    private boolean daily;

    @Option(names = "--lesson", paramLabel = "N", description = "Play a short lesson, from 1 to 5.")
    private @Nullable Long lesson;

    @Option(names = "--load", paramLabel = "FILE", description = "Go on with a saved game.")
    private @Nullable Path load;

    @Option(names = "--resume", description = "Go on with the game that was last left unfinished.")
    private boolean resume;

    /** Tells whether the game is one that has been played before. */
    public boolean isSaved() {
        return load != null || resume;
    }

    /** Tells whether the game is an autosave. */
    public boolean resumes() {
        return resume;
    }

    /** Refuses an output that would replace a file that the game is read from. */
    public void checkApartFrom(Path output) throws IOException {
        options.checkApartFrom(output);
        if (load != null) {
            OutputOptions.checkApart(output, load);
        }
    }

    /** Returns the chosen game, and tells the seed if it had to draw one. */
    public Match match(SaveDirectory directory, Consumer<String> notes) throws IOException {
        List<String> given = sources();
        if (given.size() > 1) {
            throw new Refusal(Texts.listed(given, "and") + " each choose the game; give one of them");
        }
        if (isSaved()) {
            Match saved = load != null
                    ? SaveFile.read(load)
                    : directory.latest(notes).orElseThrow(() -> new Refusal("--resume: no game was left unfinished"));
            if (options.choosesCave() || !options.allow(saved.state().rules())) {
                throw new Refusal("a saved game has its rules and its cave, so " + given.get(0) + " takes no others");
            }
            return saved;
        }
        if (id != null) {
            return Match.of(options.dealOf(id, notes));
        }
        if (lesson != null) {
            return lessonNumbered(lesson);
        }
        Settings settings = options.settings(notes);
        Deal deal = daily ? dailyDeal(settings, directory) : new Deal(settings, seed != null ? seed : Seeds.drawn());
        Match match = Match.of(deal);
        if (seed == null) {
            notes.accept("this cave is --seed " + deal.seed() + ", or --id " + match.id());
        }
        return match;
    }

    private Match lessonNumbered(long number) {
        if (options.areGiven()) {
            throw new Refusal("a lesson has its rules and its cave, so --lesson takes no others");
        }
        return Lesson.numbered(number)
                .orElseThrow(() -> new Refusal("--lesson " + number + " is not from 1 to " + Lesson.values().length))
                .match();
    }

    /** Statistics that cannot be read are complained of by the game. */
    private Deal dailyDeal(Settings settings, SaveDirectory directory) {
        LocalDate today = Seeds.today();
        if (!Daily.isOf(settings.rules()) || options.choosesCave()) {
            return new Deal(settings, Daily.seedOf(today));
        }
        try {
            return new Standing(directory.profile().read(), today).nextDaily().deal();
        } catch (Refusal unreadable) {
            return Daily.on(today).get(0).deal();
        }
    }

    /** Tells whether no option says which game to play. */
    public boolean isOpen() {
        return sources().isEmpty() && !options.areGiven();
    }

    /** Returns the unfinished game to offer instead: the very one that was chosen or, if none was, the latest. */
    public Optional<Match> unfinished(Match chosen, SaveDirectory directory, Consumer<String> notes) {
        if (isSaved()) {
            return Optional.empty();
        }
        return isOpen() ? directory.latest(notes) : directory.find(chosen.id(), notes);
    }

    private List<String> sources() {
        return Stream.of(
                        seed == null ? "" : "--seed",
                        id == null ? "" : "--id",
                        daily ? "--daily" : "",
                        lesson == null ? "" : "--lesson",
                        load == null ? "" : "--load",
                        resume ? "--resume" : "")
                .filter(flag -> !flag.isEmpty())
                .toList();
    }
}
