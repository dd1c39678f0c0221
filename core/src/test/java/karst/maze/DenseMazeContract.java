package karst.maze;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

abstract class DenseMazeContract extends MazeContract {

    @Test
    void areaThatOverflowsAnIntIsRefused() {
        assertThatThrownBy(() -> make(65_536, 65_536))
                .isInstanceOf(DimensionException.class)
                .hasMessageContainingAll("4294967296 cells", "1 to 2147483639");
    }

    @Test
    void areaBeyondTheHeapIsRefusedWithTheRemedy() {
        assertThatThrownBy(() -> make(46_000, 46_000))
                .isInstanceOf(DimensionException.class)
                .hasMessageContainingAll("2116000000 cells", "-Xmx");
    }
}
