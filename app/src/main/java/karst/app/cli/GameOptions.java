package karst.app.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import karst.text.Refusal;
import karst.text.Texts;
import karst.wumpus.Difficulty;
import karst.wumpus.cave.Cave;
import karst.wumpus.classic.TunnelCaves;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.GameId;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.desktop.storage.CaveFiles;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;

/** The options that choose the rules and the cave, for {@code karst play} and {@code karst arena} alike. */
public final class GameOptions {
    @CommandLine.Option(
            names = "--rules",
            paramLabel = "RULES",
            converter = RulesConverter.class,
            completionCandidates = RuleNames.class,
            description = "One of ${COMPLETION-CANDIDATES}. Default: standard.")
    private @Nullable Rules rules;

    @CommandLine.Option(
            names = "--size",
            paramLabel = "WIDTHxHEIGHT",
            description = "In rooms, up to 1000x1000. Default: 8x6, and 4x4 for textbook.")
    private @Nullable Size size;

    @CommandLine.Option(
            names = "--difficulty",
            paramLabel = "LEVEL",
            converter = DifficultyConverter.class,
            description = "easy, normal or hard: how deep the reasoning goes. Default: normal.")
    private @Nullable Difficulty difficulty;

    @CommandLine.Option(names = "--pits", paramLabel = "N", description = "Default: 0, and 2 for classic.")
    private @Nullable Long pits;

    @CommandLine.Option(
            names = "--bats",
            paramLabel = "N",
            description = "Rooms with bats. Default: 0, and 2 for classic.")
    private @Nullable Long bats;

    @CommandLine.Option(names = "--map", paramLabel = "FILE", description = "Play in a map: each open cell is a room.")
    private @Nullable Path map;

    @CommandLine.Mixin
    private MapOptions reading = new MapOptions();

    @CommandLine.Option(
            names = "--cave",
            paramLabel = "CAVE",
            description = "For classic: 0 to 5, or by name dodecahedron, moebius, beads, torus, dendrite or lattice;"
                    + " random; or a file of tunnels, as an edge list. Default: 0.")
    private @Nullable String cave;

    @CommandLine.Mixin
    private EdgeOptions caveReading = new EdgeOptions();

    @CommandLine.Option(names = "--rooms", paramLabel = "N", description = "In a random classic cave. Default: 20.")
    private @Nullable Long rooms;

    @CommandLine.Option(names = "--tunnels", paramLabel = "N", description = "Out of each such room. Default: 3.")
    private @Nullable Long tunnels;

    @CommandLine.Option(names = "--arrows", paramLabel = "N", description = "For classic. Default: 5.")
    private @Nullable Long arrows;

    /** Tells whether any of these options is given. */
    public boolean areGiven() {
        return rules != null || choosesCave();
    }

    /** Tells whether any is given but {@code --rules}. */
    public boolean choosesCave() {
        return caveReading.areGiven()
                || reading.areGiven()
                || Stream.of(size, difficulty, pits, bats, map, cave, rooms, tunnels, arrows)
                        .anyMatch(Objects::nonNull);
    }

    /** Tells whether {@code --rules} names these, or is not given. */
    public boolean allow(Rules others) {
        return rules == null || rules.equals(others);
    }

    /** Returns what the options choose, or refuses them. An option that only the classic rules have implies those. */
    public Settings settings(Consumer<String> notes) throws IOException {
        boolean classic = Stream.of(cave, rooms, tunnels, arrows).anyMatch(Objects::nonNull);
        Rules implied = classic ? RuleBook.named("classic").orElseThrow() : RuleBook.ALL.get(0);
        Settings settings = appliedTo(new Settings(rules == null ? implied : rules));
        Optional<Cave> own = ownCave(notes);
        return own.isEmpty() ? settings : refusing(map == null ? "--cave" : "--map", () -> settings.in(own.get()));
    }

    /** Returns the deal of an ID. The options must bring its file, if it has one, and may not differ from it. */
    public Deal dealOf(String id, Consumer<String> notes) throws IOException {
        Optional<Cave> own = ownCave(notes);
        Deal deal = refusing("--id " + Texts.quoted(id), () -> GameId.read(id, own));
        if (!allow(deal.settings().rules()) || !appliedTo(deal.settings()).equals(deal.settings())) {
            throw new Refusal("--id names the rules and the cave, and the other options differ from it");
        }
        return deal;
    }

    /** Refuses an output that would replace the file that the cave is read from. */
    public void checkApartFrom(Path output) throws IOException {
        if (map != null) {
            OutputOptions.checkApart(output, map);
        } else if (cave != null && builtInCave().isEmpty()) {
            OutputOptions.checkApart(output, caveFile(cave));
        }
    }

    private Settings appliedTo(Settings base) {
        Settings settings = base;
        if (size != null) {
            settings = with(settings, "--size", Option.WIDTH, (long) size.width());
            settings = with(settings, "--size", Option.HEIGHT, (long) size.height());
        }
        if (difficulty != null) {
            settings =
                    with(settings, "--difficulty", Option.DIFFICULTY, (long) Option.DIFFICULTIES.indexOf(difficulty));
        }
        settings = with(settings, "--pits", Option.PITS, pits);
        settings = with(settings, "--bats", Option.BATS, bats);
        settings = with(settings, "--arrows", Option.ARROWS, arrows);
        settings = with(settings, "--rooms", Option.ROOMS, rooms);
        settings = with(settings, "--tunnels", Option.TUNNELS, tunnels);
        OptionalInt builtIn = builtInCave();
        return builtIn.isEmpty() ? settings : with(settings, "--cave", Option.CAVE, (long) builtIn.getAsInt());
    }

    private OptionalInt builtInCave() {
        boolean shaped = rooms != null || tunnels != null;
        if (cave == null) {
            return shaped ? OptionalInt.of(Option.RANDOM_CAVE) : OptionalInt.empty();
        }
        int index = cave.matches("[0-5]")
                ? Integer.parseInt(cave)
                : TunnelCaves.NAMES.indexOf(cave.toLowerCase(Locale.ROOT));
        if (shaped && index != Option.RANDOM_CAVE) {
            throw new Refusal("--rooms and --tunnels shape a random cave, not --cave " + Texts.quoted(cave));
        }
        return index < 0 ? OptionalInt.empty() : OptionalInt.of(index);
    }

    private Optional<Cave> ownCave(Consumer<String> notes) throws IOException {
        if (map != null && (size != null || cave != null)) {
            throw new Refusal("--map is the cave, so it does not go with " + (size == null ? "--cave" : "--size"));
        }
        if (map == null && reading.areGiven()) {
            throw new Refusal(MapOptions.NEED_A_MAP);
        }
        if (cave != null && builtInCave().isEmpty()) {
            Path file = caveFile(cave);
            return Optional.of(CaveFiles.tunnels(file, caveReading.read(file, notes)));
        }
        if (caveReading.areGiven()) {
            throw new Refusal(
                    "--directed and the other options of an edge list are for a file of tunnels, which --cave names");
        }
        return map == null
                ? Optional.empty()
                : Optional.of(CaveFiles.map(map, reading.readSquares(map, "a cave from --map", notes), notes));
    }

    /** Returns the file that {@code --cave} names, or refuses a name that no file has. */
    private static Path caveFile(String name) {
        // Unlike a path, a file can be made from any text, in any locale.
        File file = new File(name);
        if (!file.exists()) {
            throw new Refusal("--cave " + Texts.quoted(name) + " is neither a file, nor 0 to 5, nor "
                    + Texts.listed(TunnelCaves.NAMES, "or"));
        }
        return file.toPath();
    }

    private static Settings with(Settings settings, String flag, Option option, @Nullable Long value) {
        return value == null ? settings : refusing(flag, () -> settings.with(option, value));
    }

    private static <T> T refusing(String place, Supplier<T> choice) {
        try {
            return choice.get();
        } catch (IllegalArgumentException impossible) {
            throw new Refusal(place + ": " + impossible.getMessage());
        }
    }

    private static final class RuleNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return RuleBook.names().iterator();
        }
    }

    private static final class RulesConverter implements ITypeConverter<Rules> {
        @Override
        public Rules convert(String text) {
            return RuleBook.named(text.strip())
                    .orElseThrow(() -> Values.isNot(text, Texts.listed(RuleBook.names(), "or")));
        }
    }

    private static final class DifficultyConverter implements ITypeConverter<Difficulty> {
        @Override
        public Difficulty convert(String text) {
            return Values.choice(Difficulty.class, text);
        }
    }
}
