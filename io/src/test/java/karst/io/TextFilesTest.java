package karst.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            windows-1251 | Москва,Тверь,180 Тверь,Новгород,360
            KOI8-R       | Москва,Тверь,180 Тверь,Новгород,360
            Shift_JIS    | 東京,大阪,500 さいたま,よこはま,60
            windows-1252 | Zürich,Côte d’Or,3 €
            windows-1252 | Gießen,Fürth
            windows-1252 | 2\u00A0000
            windows-1252 | é
            """)
    void textReadsTheSameInItsOlderEncodingAndInUtf8(String encoding, String text) throws IOException {
        assertReads(text, encoding, text);
        assertReads(text, "UTF-8", text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void byteOrderMarkSettlesTheEncodingAndIsDropped(String encoding) throws IOException {
        for (String text : new String[] {"#", "#.\r\n", "Łódź,東京,Уфа,🙂\n"}) {
            assertReads("\uFEFF" + text, encoding, text);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#", "#.", "\n", "\uFEFF"})
    void filesShorterThanAnyGuessNeedsAreRead(String text) throws IOException {
        assertReads(text, "UTF-8", text.replace("\uFEFF", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252"})
    void firstAccentMayComeLate(String encoding) throws IOException {
        String text = "A,B\n".repeat(50_000) + "Zürich,B\n";

        assertReads(text, encoding, text);
    }

    @Test
    void encodingThatJavaLacksIsExplained() throws IOException {
        Path hz = Files.writeString(folder.resolve("f"), "~{ab~}");

        assertThatThrownBy(() -> TextFiles.open(hz))
                .isInstanceOf(CharacterCodingException.class)
                .satisfies(failure -> assertThat(Failures.explain(failure)).contains("save it as UTF-8"));
    }

    private void assertReads(String saved, String encoding, String expected) throws IOException {
        Path file = Files.writeString(folder.resolve("f"), saved, Charset.forName(encoding));

        assertThat(textOf(TextFiles.open(file))).isEqualTo(expected);
        assertThat(textOf(TextFiles.open(Files.readAllBytes(file)))).isEqualTo(expected);
    }

    private static String textOf(Reader reader) throws IOException {
        try (reader) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        }
    }
}
