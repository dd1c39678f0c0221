package karst.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Dimension;
import karst.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewMapDialogTest {
    @Test
    void aSizeMayHaveCommasAndSpaces() {
        assertThat(NewMapDialog.sizeOf(" 60,000,000 × 12")).isEqualTo(new Dimension(60_000_000, 12));
        assertThat(NewMapDialog.sizeOf("4.096x1 024")).isEqualTo(new Dimension(4_096, 1_024));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "12", "0x5", "5x", "-3x4", "3x4x5", "2147483648x1", "1,5 x 20", "8 0 x 5"})
    void aBadSizeIsRefused(String text) {
        assertThatThrownBy(() -> NewMapDialog.sizeOf(text)).isInstanceOf(Refusal.class);
    }
}
