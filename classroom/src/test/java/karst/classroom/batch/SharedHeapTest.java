package karst.classroom.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SharedHeapTest {
    private final List<String> events = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | fine     | fine     | fine      | shared closed
            true  | doubtful | fine     | fine      | shared closed alone closed
            true  | full     | doubtful | doubtful  | shared closed alone closed
            true  | full     | full     | no memory | shared closed alone closed
            false | fine     | full     | no memory | alone closed
            """)
    void onlyARunInDoubtIsTriedAgainAlone(
            boolean hasNeighbours, String shared, String alone, String result, String order)
            throws InterruptedException {
        assertThat(new SharedHeap(hasNeighbours).run(() -> attempt(shared, alone)))
                .isEqualTo(result);
        assertThat(String.join(" ", events)).isEqualTo(order);
    }

    private SharedHeap.Attempt<String> attempt(String whenShared, String whenAlone) {
        return new SharedHeap.Attempt<>() {
            @Override
            public String run(boolean alone) {
                events.add(alone ? "alone" : "shared");
                String result = alone ? whenAlone : whenShared;
                if (result.equals("full")) {
                    throw new OutOfMemoryError();
                }
                return result;
            }

            @Override
            public boolean isInDoubt(String result) {
                return result.equals("doubtful");
            }

            @Override
            public String outOfMemory() {
                return "no memory";
            }

            @Override
            public void close() {
                events.add("closed");
            }
        };
    }
}
