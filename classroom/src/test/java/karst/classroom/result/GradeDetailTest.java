package karst.classroom.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class GradeDetailTest {
    @Test
    void oneMistakeIsToldOnceAndHidesNoOther() {
        Grade grade = Grade.ofTests(List.of(
                new TestResult("pushes", 1, "threw Error", "Stack.java:9", ""),
                new TestResult("counts", 1, null, null, ""),
                new TestResult("clears", 1, "threw Error", "Stack.java:20", ""),
                new TestResult("pops", 1, "threw Error", "Stack.java:9", ""),
                new TestResult("peeks", 1, "threw Error", "Stack.java:9", "")));

        assertThat(grade.withRemarks(List.of("it is late")).detail())
                .isEqualTo("pushes (Stack.java:9): threw Error (likewise 2 more tests);"
                        + " clears (Stack.java:20): threw Error; it is late");
    }
}
