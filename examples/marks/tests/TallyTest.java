import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TallyTest {
    @Test
    void countsEachWord() {
        assertEquals(2, new Tally("to be or not to be").count("be"));
    }

    @Test
    @Tag("points:2.5")
    void countsZeroForOtherWords() {
        assertEquals(0, new Tally("to be").count("or"));
    }
}
