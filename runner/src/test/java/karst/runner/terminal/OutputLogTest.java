package karst.runner.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import karst.runner.execute.RunConsole;
import org.junit.jupiter.api.Test;

class OutputLogTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<String> notes = new ArrayList<>();
    private final OutputLog log = new OutputLog(new RunConsole(new PrintWriter(out), new PrintWriter(err), notes::add));

    @Test
    void eachLineReachesItsOwnStreamOnce() {
        log.add("before\n", false);
        log.hold();
        log.add("during", false);
        log.add("oops\n", true);
        assertThat(out).hasToString("before\n");
        assertThat(log.tail(9, "")).containsExactly("before", "during", "oops");

        log.release();

        assertThat(out).hasToString("before\nduring\n");
        assertThat(err).hasToString("oops\n");
        assertThat(notes).isEmpty();
    }

    @Test
    void floodKeepsItsEndAndSaysSo() {
        log.hold();
        for (int line = 0; line < 25_000; line++) {
            log.add(line + "\n", false);
        }

        log.release();

        assertThat(out.toString()).hasLineCount(10_000).startsWith("15000\n");
        assertThat(notes).singleElement().asString().contains("25000 lines");
    }
}
