package karst.memory;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HeapSizeTest {
    @Test
    void theDefaultBudgetIsHalfOfTheJvmsRealHeap() {
        assertThat(MemoryBudget.DEFAULT.bytes()).isEqualTo(Runtime.getRuntime().maxMemory() / 2);
    }
}
