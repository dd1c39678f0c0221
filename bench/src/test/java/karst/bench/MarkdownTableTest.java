package karst.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import karst.bench.MarkdownTable.Column;
import org.junit.jupiter.api.Test;

class MarkdownTableTest {
    @Test
    void sumsUpOnlyTheChosenRowsAndColumns() {
        StringWriter text = new StringWriter();
        MarkdownTable table = new MarkdownTable(
                new PrintWriter(text), "Speed", "Map", Column.plain("us", 0), Column.summed("Times", 1));
        table.add("a", 1_000, 2);
        table.add("b|c", 2, 200);
        table.add("d", 3, 8);
        table.add("e", 4, 1);
        table.sumUp("Mean", List.of("a", "b|c"), MarkdownTable::geometricMean);
        table.sumUp("Median", MarkdownTable::median);

        assertThat(text.toString()).isEqualToNormalizingNewlines("""
                Speed

                | Map | us | Times |
                |---|--:|--:|
                | a | 1,000 | 2.0 |
                | b\\|c | 2 | 200.0 |
                | d | 3 | 8.0 |
                | e | 4 | 1.0 |
                | **Mean** |  | **20.0** |
                | **Median** |  | **5.0** |
                """);
    }
}
