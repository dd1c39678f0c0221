package karst.formats.text;

import static karst.text.Texts.counted;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import karst.formats.file.InputFile;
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
    /** So many lines that are not blank are looked at to find the layout and the captions. */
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
        boolean isCode = TextLines.isCode(source.headText());
        List<String> sample = sampleOf(source, isCode);
        TextLayout layout = LayoutDetector.detect(source, sample, settings);

        Captions captions = new Captions(source, sample, layout);
        RowSplitter row = new RowSplitter(source, layout);
        SymbolCensus census = new SymbolCensus(row.symbols());
        RowLengths lengths = new RowLengths(source, layout);
        try (TextLines file = new TextLines(source.lines(), isCode)) {
            for (String line = file.next(); line != null; line = file.next()) {
                if (captions.isRow(line, file.lineNumber())) {
                    row.split(line, file.lineNumber());
                    census.add(row, file);
                    lengths.add(row, file);
                }
            }
        }
        List<Symbol> symbols = census.symbols();
        if (symbols.isEmpty()) {
            throw source.error(layout.isTable() ? "the table has no cells" : "the file is empty");
        }

        Legend legend = new LegendChooser(source, settings, layout, symbols).choose();
        boolean showsNoFloor = symbols.stream()
                .allMatch(symbol ->
                        legend.marks().includes(symbol) || legend.walls().contains(symbol));
        Body body = lengths.body(Convention.has(" ", symbols) || (showsNoFloor && !layout.isTable()));
        captions.checkSize(body.width(), body.height());
        try (TextLines file = new TextLines(source.lines(), isCode)) {
            MapData map = new TextMapBuilder(source, row, legend, body).build(file);
            return map.withInterpretation(describe(legend, layout, captions, body));
        }
    }

    /** Returns the first lines. The head of a long file ends inside a line, which must not pass for a short row. */
    private static List<String> sampleOf(InputFile source, boolean isCode) throws IOException {
        List<String> sample = new ArrayList<>();
        int filled = 0;
        try (TextLines file = new TextLines(source.headLines(), isCode)) {
            for (String line = file.next(); line != null && filled < SAMPLE_LINES; line = file.next()) {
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

    private static @Nullable String describe(Legend legend, TextLayout layout, Captions captions, Body body) {
        List<String> clauses = new ArrayList<>(legend.remarks());
        if (layout.kind() == Kind.SPACED || (layout.kind() == Kind.WORDS && Convention.has("#", legend.walls()))) {
            clauses.add("the spaces between cells are left out");
        }
        if (captions.leftOut() > 0) {
            clauses.add(
                    counted(captions.leftOut(), "line beside the map is", "lines beside the map are") + " left out");
        }
        if (body.isPadded()) {
            clauses.add("short rows are filled with blank cells");
        }
        return clauses.isEmpty() ? null : String.join("; ", clauses);
    }
}
