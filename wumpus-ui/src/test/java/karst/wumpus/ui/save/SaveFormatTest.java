package karst.wumpus.ui.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import karst.text.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveFormatTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                 | is not a saved game
            null                                               | is not a saved game
            {} {}                                              | its JSON is wrong at line 1, column 4
            {"levels": [1                                      | its JSON is cut off
            {"format": "karst-wumpus-save"}                    | version is missing
            {"format": "karst-wumpus-save", "version": null}   | version is not a whole number
            {"format": "karst-wumpus-save", "version": 1.0}    | version is not a whole number
            """)
    void jsonThatIsNoSaveIsRefusedByName(String text, String message) {
        assertThatThrownBy(() -> SaveFormat.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "my save"))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith("my save ")
                .hasMessageContaining(message);
    }
}
