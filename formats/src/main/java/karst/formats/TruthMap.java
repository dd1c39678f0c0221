package karst.formats;

import java.io.IOException;
import java.util.regex.Pattern;

/** Text of nothing but {@code T} and {@code F}, as a printed array of booleans is. True is open. */
final class TruthMap implements MapReader {
    private static final Pattern ROW = Pattern.compile("[TF][TF \t]*+");
    private static final Pattern GAPS = Pattern.compile("[ \t]+");
    private static final Legend LEGEND = new Legend("T", "F", "T is open and F is a wall");

    @Override
    public boolean recognises(Source source) {
        return ROW.matcher(source.firstLine()).matches();
    }

    @Override
    public MapFile read(Source source, ReadOptions options) throws IOException {
        Walls walls = new Walls();
        try (TextFile file = source.lines()) {
            for (String line = file.nextContent(); line != null; line = file.nextContent()) {
                String row = GAPS.matcher(line).replaceAll("");
                walls.add(LEGEND.wallsIn(row, file), row.length(), file);
            }
        }
        return MapFile.of(walls.toMaze());
    }
}
