package karst.runner.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import karst.runner.process.TaskEnding.Kind;
import karst.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChildJvmTest {
    private static final Duration AMPLE = Duration.ofMinutes(2);

    @TempDir
    Path folder;

    private final List<String> results = new ArrayList<>();

    @Test
    void oneJvmDoesSeveralTasksInItsFolder() throws Exception {
        Path file = Files.writeString(folder.resolve("a b%.txt"), "text");
        String large = "x".repeat(3 << 20);

        try (ChildJvm jvm = ChildJvm.start(folder, 64, List.of())) {
            TaskEnding ending = run(jvm, AMPLE, report -> {
                report.accept(Files.readString(file));
                Thread.currentThread().interrupt();
                report.accept(large);
                report.accept("interrupted " + Thread.interrupted());
            });
            run(jvm, AMPLE, report -> report.accept(Files.readString(Path.of("a b%.txt")) + System.in.read()));

            assertThat(ending.isCompleted()).isTrue();
            assertThat(results).containsExactly("text", large, "interrupted true", "text-1");
            assertThatThrownBy(() -> run(jvm, AMPLE, report -> Files.size(Path.of("none"))))
                    .isInstanceOf(Refusal.class)
                    .hasMessage("none: no such file or folder");
        }
    }

    @Test
    void whatWasReportedOutlastsTheChild() throws Exception {
        assertThat(endingOf(report -> {
                    report.accept("before the halt");
                    Runtime.getRuntime().halt(7);
                }))
                .isEqualTo(new TaskEnding(Kind.CRASHED, "ended its JVM with status 7"));
        assertThat(endingOf(report -> {
                    report.accept("before the heap is full");
                    report.accept("" + new long[10 << 20].length);
                }))
                .isEqualTo(new TaskEnding(Kind.OUT_OF_MEMORY, "ran out of memory"));
        assertThat(endingOf(report -> report.accept(List.<String>of().get(0))).phrase())
                .matches("threw \\w*IndexOutOfBoundsException");
        assertThat(results).containsExactly("before the halt", "before the heap is full");
    }

    @Test
    void silentChildIsKilled() throws Exception {
        try (ChildJvm jvm = ChildJvm.start(folder, 64, List.of())) {
            run(jvm, AMPLE, report -> report.accept("" + ProcessHandle.current().pid()));
            ProcessHandle child =
                    ProcessHandle.of(Long.parseLong(results.get(0))).orElseThrow();

            TaskEnding ending = run(jvm, Duration.ofMillis(200), report -> {
                while (true) {
                    LockSupport.park();
                }
            });

            assertThat(ending.kind()).isEqualTo(Kind.TIMED_OUT);
            assertThat(child.onExit()).succeedsWithin(AMPLE);
        }
    }

    @Test
    void jvmThatCannotStartSaysWhy() {
        assertThatThrownBy(() -> ChildJvm.start(folder, 64, List.of(), "-XX:+NoSuchOption"))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("NoSuchOption");
    }

    private TaskEnding endingOf(ChildTask<String> task) throws IOException, InterruptedException {
        try (ChildJvm jvm = ChildJvm.start(folder, 64, List.of())) {
            return run(jvm, AMPLE, task);
        }
    }

    private TaskEnding run(ChildJvm jvm, Duration patience, ChildTask<String> task) throws InterruptedException {
        return jvm.run(task, patience, results::add);
    }
}
