package karst.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SpellingTest {
    @Test
    void nearestWordIsOfferedOnlyIfItIsNear() {
        List<String> words = List.of("A", "Gallery", "Vault");

        assertThat(Spelling.nearest("galery", words)).contains("Gallery");
        assertThat(Spelling.nearest("a", words)).contains("A");
        assertThat(Spelling.nearest("B", words)).isEmpty();
        assertThat(Spelling.nearest("Vestry", words)).isEmpty();
    }

    @Test
    void dashesMakeNoOptionsAlike() {
        List<String> options = List.of("-o", "-h", "--seed", "--map");
        assertThat(Spelling.nearest("--to", options)).isEmpty();
        assertThat(Spelling.nearest("-x", options)).isEmpty();
        assertThat(Spelling.nearest("--sed", options)).contains("--seed");
        assertThat(Spelling.nearest("-map", options)).contains("--map");
    }
}
