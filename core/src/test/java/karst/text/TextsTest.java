package karst.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextsTest {

    @ParameterizedTest
    @CsvSource({
        "0,0",
        "100,100",
        "6.656854,6.66",
        "0.30000000000000004,0.3",
        "0.001234,0.0012",
        "1e-9,1E-9",
        "1e100,1E+100"
    })
    void roundingNeverTurnsASmallNumberIntoZero(double number, String text) {
        assertThat(Texts.rounded(number, 2)).isEqualTo(text);
    }

    @Test
    void shorteningNeverSplitsACharacter() {
        assertThat(Texts.shortened("🦇".repeat(9), 5)).isEqualTo("🦇🦇...");
        assertThat(Texts.shortened("🦇".repeat(5), 5)).isEqualTo("🦇".repeat(5));
    }
}
