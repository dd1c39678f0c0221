package karst.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import karst.app.cli.Size;
import karst.app.game.Deal;
import karst.app.game.Input;
import karst.app.game.Session;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jline.utils.AttributedString;

class ScreenTest {

    @Property(tries = 300, seed = "1")
    void fitsAnyTerminalAndKeepsTheHunterInSight(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 130) int columns,
            @ForAll @IntRange(min = 1, max = 45) int rows,
            @ForAll List<Input> inputs) {
        Session session = Session.begin(Deal.of(new Size(15, 12), seed));
        for (Input input : inputs) {
            session = session.after(input);
        }

        List<AttributedString> lines = new Screen(columns, rows, true, true).show(session);

        assertThat(lines).hasSizeLessThanOrEqualTo(rows).allMatch(line -> line.columnLength() <= columns);
        if (columns >= 30 && rows >= 10 && session.mode() == Session.Mode.PLAY) {
            assertThat(lines.stream().map(String::valueOf).collect(Collectors.joining()))
                    .containsAnyOf("@", "\\W/");
        }
    }
}
