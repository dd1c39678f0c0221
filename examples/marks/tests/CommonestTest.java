import static org.junit.Assert.assertEquals;

import org.junit.Test;
import org.junit.jupiter.api.Tag;

public class CommonestTest {
    @Test
    @Tag("points:2")
    public void findsTheCommonestWord() {
        assertEquals("row", new Tally("row row row your boat").commonest());
    }
}
