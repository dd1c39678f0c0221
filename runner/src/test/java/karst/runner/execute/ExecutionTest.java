package karst.runner.execute;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import karst.actors.runtime.RunContext;
import karst.runner.compile.ProgramCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExecutionTest {
    @TempDir
    Path folder;

    @Test
    void runsSideBySideShareNeitherStaticsNorChanceNorOutput() throws Exception {
        Files.writeString(folder.resolve("Count.java"), "class Count { static int runs; }");
        Program program = compile("""
                double sum = 0;
                for (int i = 0; i < 100_000; i++) sum += Math.random();
                System.out.println(++Count.runs + " " + sum);
                """);
        StringWriter one = new StringWriter();
        StringWriter two = new StringWriter();

        Execution first = start(program, one);
        Execution second = start(program, two);

        assertThat(first.mainEnded().get(45, SECONDS)).isEmpty();
        assertThat(second.mainEnded().get(45, SECONDS)).isEmpty();
        assertThat(one.toString()).startsWith("1 ").hasLineCount(1).isEqualTo(two.toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (args != null) {}",
                "do { try { for (;;) {} } catch (Throwable swallowed) {} } while (args != null);",
                "new Object() { long f(int n) { return n < 2 ? 1 : f(n - 1) + f(n - 2); } }.f(200);",
                "Thread.sleep(Long.MAX_VALUE);",
                "Thread own = new Thread(() -> { while (true) {} }); own.start(); own.join();"
            })
    void cancellingStopsEveryThread(String endless) throws Exception {
        StringWriter out = new StringWriter();
        Execution execution = start(compile("System.out.print(\"begun\");" + endless), out);
        waitUntil(() -> out.toString().equals("begun"));
        assertThat(execution.hasThreads()).isTrue();

        execution.cancel();

        assertThat(execution.mainEnded().get(45, SECONDS)).isEmpty();
        waitUntil(() -> !execution.hasThreads());
    }

    @Test
    void exitCannotBeCaughtForGood() throws Exception {
        Program program = compile("while (args != null) { try { System.exit(3); } catch (Throwable swallowed) {} }");

        Execution execution = start(program, new StringWriter());

        assertThat(execution.exited().get(45, SECONDS)).isEqualTo(3);
        assertThat(execution.mainEnded().get(45, SECONDS)).isEmpty();
    }

    private Program compile(String statements) throws Exception {
        Path main = Files.writeString(
                folder.resolve("Main.java"),
                "class Main { public static void main(String[] args) throws Exception { " + statements + " } }");
        return new Program(ProgramCompiler.compile(main, null, note -> {}));
    }

    private static Execution start(Program program, StringWriter out) {
        return program.start(
                new RunContext(1, world -> () -> {}), new PrintWriter(out), new PrintWriter(out), () -> {});
    }

    /** Waits for another thread. The limit only stops a hang. */
    private static void waitUntil(BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + SECONDS.toNanos(45);
        while (!condition.getAsBoolean() && System.nanoTime() - deadline < 0) {
            Thread.sleep(10);
        }
        assertThat(condition.getAsBoolean()).isTrue();
    }
}
