package karst.classroom.junit;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectNestedMethod;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Has the JUnit Platform run one test method on the calling thread. It passes if at least one case runs, and nothing
 * fails, aborts or is skipped. This is the only class that needs JUnit in order to load.
 */
final class TestLauncher implements TestExecutionListener {
    private static final int LONGEST_CASE_NAME = 100;
    private static final Map<String, Launcher> LAUNCHERS = new ConcurrentHashMap<>();

    private final TestMethod test;
    private final Runnable atFirstCase;
    private boolean hasRunCase;
    private @Nullable TestFailure failure;

    private TestLauncher(TestMethod test, Runnable atFirstCase) {
        this.test = test;
        this.atFirstCase = atFirstCase;
    }

    /**
     * Returns the first failure, if there is one.
     *
     * @param atFirstCase is called once JUnit and the test's class are set up
     */
    static Optional<TestFailure> run(TestMethod test, ClassLoader loader, Runnable atFirstCase)
            throws ClassNotFoundException {
        TestLauncher listener = new TestLauncher(test, atFirstCase);
        // JUnit reads its settings through this loader, and is not to find a student's junit-platform.properties.
        Thread.currentThread().setContextClassLoader(TestLauncher.class.getClassLoader());
        Launcher launcher = LAUNCHERS.computeIfAbsent(test.engine(), TestLauncher::launcherOf);
        Thread.currentThread().setContextClassLoader(loader);
        launcher.execute(
                LauncherDiscoveryRequestBuilder.request()
                        .selectors(selectorsOf(test, loader))
                        .enableImplicitConfigurationParameters(false)
                        .build(),
                listener);
        if (listener.failure == null && !listener.hasRunCase) {
            return Optional.of(new TestFailure("JUnit found no case of it to run", null));
        }
        return Optional.ofNullable(listener.failure);
    }

    /** Has one engine and no plug-ins, which would take time to load. */
    private static Launcher launcherOf(String engineId) {
        TestEngine engine = ServiceLoader.load(TestEngine.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(each -> each.getId().equals(engineId))
                .findFirst()
                .orElseThrow();
        return LauncherFactory.create(LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .addTestEngines(engine)
                .build());
    }

    /** Selects every method of that name. JUnit passes over those that are no tests. */
    private static List<DiscoverySelector> selectorsOf(TestMethod test, ClassLoader loader)
            throws ClassNotFoundException {
        List<Class<?>> enclosing = new ArrayList<>();
        for (String name : test.classes()) {
            enclosing.add(loader.loadClass(name));
        }
        Class<?> type = enclosing.remove(enclosing.size() - 1);
        List<DiscoverySelector> selectors = new ArrayList<>();
        for (Method method : ReflectionSupport.findMethods(
                type, each -> each.getName().equals(test.method()), HierarchyTraversalMode.TOP_DOWN)) {
            selectors.add(
                    enclosing.isEmpty() ? selectMethod(type, method) : selectNestedMethod(enclosing, type, method));
        }
        return selectors;
    }

    @Override
    public void executionStarted(TestIdentifier node) {
        if (node.isTest() && !hasRunCase) {
            hasRunCase = true;
            atFirstCase.run();
        }
    }

    @Override
    public void executionSkipped(TestIdentifier node, @Nullable String reason) {
        if (failure == null) {
            failure = new TestFailure("was skipped" + (reason == null ? "" : ": " + reason), null);
        }
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        if (failure == null && result.getStatus() != TestExecutionResult.Status.SUCCESSFUL) {
            failure = new TestFailure("failed", null); // This stands if the exception's own getMessage throws.
            result.getThrowable().ifPresent(thrown -> failure = TestFailure.of(labelOf(node), thrown));
        }
    }

    /** Names the case of a parameterized, repeated or dynamic test. */
    private String labelOf(TestIdentifier node) {
        String name = node.getDisplayName();
        boolean isCase = test.engine().equals(TestMethod.VINTAGE)
                ? !name.equals(test.method())
                : !node.getUniqueIdObject().getLastSegment().getType().equals("method");
        return node.isTest() && isCase ? Texts.shortened(name, LONGEST_CASE_NAME) + ": " : "";
    }
}
