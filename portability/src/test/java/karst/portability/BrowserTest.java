package karst.portability;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles the {@link Cases} with TeaVM, with no set-up for Karst, and runs them in Chromium. */
class BrowserTest {
    @ParameterizedTest
    @EnumSource(names = {"WEBASSEMBLY_GC", "JAVASCRIPT"})
    void everyResultIsTheJvms(TeaVMTargetType target) throws Exception {
        Browser browser = new Browser();
        Path site = Files.createDirectories(Path.of("target", "site-" + target).toAbsolutePath());
        compile(target, site);
        copy("/karst/portability/index.html", site.resolve("index.html"));
        copy("/org/teavm/backend/wasm/wasm-gc-module-runtime.js", site.resolve("runtime.js"));

        String results = browser.resultsOf(site, "index.html?" + target);

        JvmResults.assertSameOn(target.name(), results.lines().toList());
    }

    private static void compile(TeaVMTargetType target, Path site) throws TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setMainClass(BrowserMain.class.getName());
        tool.setClassLoader(BrowserTest.class.getClassLoader());
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList());
        tool.setTargetType(target);
        tool.setJsModuleType(JSModuleType.ES2015);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.setTargetDirectory(site.toFile());
        tool.setTargetFileName(target == TeaVMTargetType.JAVASCRIPT ? "cases.js" : "cases.wasm");
        tool.generate();

        TeaVMProblemRenderer.describeProblems(
                tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
        assertThat(tool.getProblemProvider().getSevereProblems().size())
                .as("TeaVM's errors, which it has printed above")
                .isZero();
    }

    private static void copy(String resource, Path file) throws IOException {
        try (InputStream bytes = BrowserTest.class.getResourceAsStream(resource)) {
            Files.copy(bytes, file, REPLACE_EXISTING);
        }
    }
}
