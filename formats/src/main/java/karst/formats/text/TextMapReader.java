package karst.formats.text;

import static karst.text.Texts.counted;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import karst.formats.file.InputFile;
import karst.formats.file.LineReader;
import karst.formats.map.MapData;
import karst.formats.map.MapReader;
import karst.formats.map.ReadSettings;
import karst.formats.map.ReadSettings.Setting;
import karst.formats.movingai.ScenarioReader;
import karst.formats.text.RowLengths.Body;
import karst.formats.text.SymbolCensus.Symbol;
import karst.formats.text.TextLayout.Kind;
import org.jspecify.annotations.Nullable;

/** Reads a map that is drawn in text, or is a table. It holds one line at a time, so it takes two passes. */
public final class TextMapReader implements MapReader {
    /** So many lines that are not blank are looked at to find the layout and the headings. */
    private static final int SAMPLE_LINES = 40;

    /** Any text that is no other format is taken for this one. */
    @Override
    public boolean recognises(InputFile source) throws IOException {
        return source.isText();
    }

    @Override
    public Set<Setting> settingsUsed() {
        return EnumSet.complementOf(EnumSet.of(Setting.LAYERS));
    }

    @Override
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        if (ScenarioReader.isVersion(source.firstLine())) {
            throw source.error("this is a scenario file, not a map");
        }
        List<String> sample = sampleOf(source);
        TextLayout layout = LayoutDetector.detect(source, sample, settings);
        Headings headings = new Headings(source, sample, layout);

        RowSplitter row = new RowSplitter(source, layout);
        SymbolCensus census = new SymbolCensus(row.symbols());
        RowLengths lengths = new RowLengths(source, layout, headings.lastLine() + 1);
        try (LineReader file = source.lines()) {
            for (String line = file.nextLine(); line != null; line = file.nextLine()) {
                if (file.lineNumber() > headings.lastLine()) {
                    row.split(line, file.lineNumber());
                    census.add(row, file.lineNumber());
                    lengths.add(row);
                }
            }
        }
        List<Symbol> symbols = census.symbols();
        if (symbols.isEmpty()) {
            throw source.error(layout.isTable() ? "the table has no cells" : "the file is empty");
        }

        Legend legend = new LegendChooser(source, settings, layout, symbols).choose();
        boolean showsNoFloor = legend.walls().containsAll(Convention.beyond("", symbols));
        Body body = lengths.body(Convention.has(" ", symbols) || (showsNoFloor && !layout.isTable()));
        headings.checkSize(body.width(), body.height());
        MapData map = new TextMapBuilder(source, row, legend, body).build();
        return map.withInterpretation(describe(legend, layout, headings, body));
    }

    /** Returns the first lines. The head of a long file ends inside a line, which must not pass for a short row. */
    private static List<String> sampleOf(InputFile source) throws IOException {
        List<String> sample = new ArrayList<>();
        int filled = 0;
        try (LineReader file = source.headLines()) {
            for (String line = file.nextLine(); line != null && filled < SAMPLE_LINES; line = file.nextLine()) {
                sample.add(line);
                filled += line.isBlank() ? 0 : 1;
            }
        }
        int last = sample.size() - 1;
        boolean endsInPart = source.size() > InputFile.HEAD_BYTES
                && last > 0
                && sample.get(last).length() < sample.get(last - 1).length();
        return endsInPart ? sample.subList(0, last) : sample;
    }

    private static @Nullable String describe(Legend legend, TextLayout layout, Headings headings, Body body) {
        List<String> clauses = new ArrayList<>(legend.describe());
        if (layout.kind() == Kind.SPACED || (layout.kind() == Kind.WORDS && legend.isKarsts())) {
            clauses.add("the spaces between cells are left out");
        }
        if (headings.leftOut() > 0) {
            clauses.add(counted(headings.leftOut(), "line above the map is", "lines above the map are") + " left out");
        }
        if (body.isPadded()) {
            clauses.add("short rows are filled with blank cells");
        }
        return clauses.isEmpty() ? null : String.join("; ", clauses);
    }
}
