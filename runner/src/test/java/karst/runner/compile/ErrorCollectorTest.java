package karst.runner.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ErrorCollectorTest {
    @Test
    void everyErrorHasItsSourceLineAndNoFolder() throws IOException {
        CompileFailure failure = failureOf("class A {\r\n\tint a = \"one\";\r\n    void b() {\tmvoe(); }\r\n}");

        assertThat(failure).hasMessage("A.java:2: incompatible types: java.lang.String cannot be converted to int");
        assertThat(failure.errors()).containsExactly("""
                A.java:2: incompatible types: java.lang.String cannot be converted to int
                int a = "one";
                        ^""", """
                A.java:3: cannot find symbol
                void b() { mvoe(); }
                           ^
                  symbol:   method mvoe()
                  location: class A""");
    }

    @Test
    void aHugeLineOfErrorsIsCapped() throws IOException {
        CompileFailure failure = failureOf("class A { void b() { " + "mvoe(); ".repeat(5_000) + "} }");

        assertThat(failure.errors()).hasSize(100).allMatch(error -> error.length() < 1_000);
    }

    private static CompileFailure failureOf(String source) throws IOException {
        try (Javac javac = new Javac()) {
            List<SourceOutline> files = javac.outline(List.of(new SourceFile(Path.of("class", "A.java"), source)));
            return assertThrows(CompileFailure.class, () -> javac.compileMinimal(files, List.of()));
        }
    }
}
