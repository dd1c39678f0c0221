package karst.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    private final StringWriter terminal = new StringWriter();
    private final ProgressLine line = new ProgressLine(new PrintWriter(terminal));

    @Test
    void textErasesTheStatusAndKeepsItAwayUntilItsLineEnds() throws IOException {
        line.draw("1/3");
        line.write("half");
        line.draw("2/3");
        line.write(" a line\n");
        line.draw("3/3");

        assertThat(terminal).hasToString("\r1/3\r   \rhalf a line\n\r3/3");
    }

    @Test
    void closingLeavesNothingBehind() {
        line.draw("1/3");
        line.close();
        line.draw("2/3");

        assertThat(terminal).hasToString("\r1/3\r   \r");
    }
}
