package karst.classroom.junit;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import karst.runner.compile.CompileFailure;
import karst.runner.compile.Javac;
import karst.runner.compile.SourceOutline;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Lists the tests in source files, by JUnit's rules. It reads javac's model of their declarations, which is whole even
 * without the classes under test. So the tests and their points are known before any submission is, and are the same
 * for all.
 */
public final class TestFinder {
    private static final String API = "org.junit.jupiter.api.";

    private final Trees trees;
    private final Elements elements;

    /** A class as JUnit reaches it, with what it hands down to its tests and its nested classes. */
    private record Scope(List<String> classes, String name, double points) {
        static final Scope TOP = new Scope(List.of(), "", 1);
    }

    private TestFinder(JavacTask task) {
        trees = Trees.instance(task);
        elements = task.getElements();
    }

    /**
     * Returns the tests of each file that has any, in the order of the source. Disabled ones are left out.
     *
     * @param offered other files that these may use
     * @throws Refusal for a mistyped tag, or a test that JUnit would pass over in silence
     */
    public static Map<SourceOutline, List<TestMethod>> find(
            List<SourceOutline> files, List<SourceOutline> offered, Javac javac) throws IOException, CompileFailure {
        JavacTask task = javac.lenientTask(files, offered);
        List<CompilationUnitTree> units = new ArrayList<>();
        task.parse().forEach(units::add);
        task.analyze();
        TestFinder finder = new TestFinder(task);
        Map<SourceOutline, List<TestMethod>> found = new LinkedHashMap<>();
        for (int index = 0; index < files.size(); index++) {
            List<TestMethod> tests = finder.testsIn(units.get(index));
            if (!tests.isEmpty()) {
                found.put(files.get(index), tests);
            }
        }
        return found;
    }

    private List<TestMethod> testsIn(CompilationUnitTree unit) throws CompileFailure {
        checkAnnotationsAreKnown(unit);
        List<TestMethod> tests = new ArrayList<>();
        for (Tree declaration : unit.getTypeDecls()) {
            if (trees.getElement(TreePath.getPath(unit, declaration)) instanceof TypeElement type) {
                searchStatic(type, tests);
            }
        }
        return tests;
    }

    /** Without its import, {@code @Test} would mark nothing, and the file would pass for a helper. */
    private void checkAnnotationsAreKnown(CompilationUnitTree unit) throws CompileFailure {
        List<String> errors = new ArrayList<>();
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitAnnotation(AnnotationTree annotation, @Nullable Void unused) {
                Element type = trees.getElement(new TreePath(getCurrentPath(), annotation.getAnnotationType()));
                if (type != null && type.getKind() != ElementKind.ANNOTATION_TYPE) {
                    errors.add(placeOf(getCurrentPath()) + ": cannot find the annotation @"
                            + annotation.getAnnotationType());
                }
                return null;
            }
        }.scan(unit, null);
        if (!errors.isEmpty()) {
            throw new CompileFailure(errors.get(0));
        }
    }

    /** Searches a class that needs no enclosing instance, and those like it inside. */
    private void searchStatic(TypeElement type, List<TestMethod> tests) {
        search(type, Scope.TOP, tests);
        for (TypeElement member : ElementFilter.typesIn(type.getEnclosedElements())) {
            if (member.getModifiers().contains(STATIC)) {
                searchStatic(member, tests);
            }
        }
    }

    private void search(TypeElement type, Scope outer, List<TestMethod> tests) {
        if (type.getModifiers().contains(ABSTRACT) || isDisabled(type)) {
            return;
        }
        List<TypeElement> lineage = lineageOf(type).distinct().toList();
        Scope scope = new Scope(
                Stream.concat(
                                outer.classes.stream(),
                                Stream.of(elements.getBinaryName(type).toString()))
                        .toList(),
                (outer.name.isEmpty() ? "" : outer.name + ".") + type.getSimpleName(),
                lineage.stream()
                        .flatMap(each -> pointsOf(each).stream())
                        .findFirst()
                        .orElse(outer.points));
        List<TypeElement> inheritedFirst = new ArrayList<>(lineage);
        Collections.reverse(inheritedFirst);
        List<? extends Element> members = elements.getAllMembers(type);
        Set<String> names = new HashSet<>();
        for (TypeElement owner : inheritedFirst) {
            for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
                if (!isOverridden(method, members, type)) {
                    engineOf(method, lineage).filter(any -> !isDisabled(method)).ifPresent(engine -> {
                        checkCanRun(method, type, engine, names.add(method.getSimpleName() + ""));
                        tests.add(testOf(method, scope, engine));
                    });
                }
            }
            ElementFilter.typesIn(owner.getEnclosedElements()).stream()
                    .filter(inner -> !inner.getModifiers().contains(STATIC))
                    .forEach(inner -> searchInner(inner, scope, tests));
        }
    }

    private void searchInner(TypeElement inner, Scope scope, List<TestMethod> tests) {
        int before = tests.size();
        search(inner, scope, tests);
        boolean isNested = new Annotations(inner).has(API + "Nested")
                && !inner.getModifiers().contains(PRIVATE);
        if (tests.size() > before && !isNested) {
            throw refusal(inner, "JUnit runs the tests of an inner class only if it is @Nested and not private");
        }
    }

    /** Returns a class, and then its supertypes from the nearest. */
    private static Stream<TypeElement> lineageOf(TypeElement type) {
        return Stream.concat(
                Stream.of(type),
                Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                        .filter(parent -> parent.getKind() == TypeKind.DECLARED)
                        .flatMap(parent -> lineageOf((TypeElement) ((DeclaredType) parent).asElement())));
    }

    private boolean isOverridden(ExecutableElement method, List<? extends Element> members, TypeElement type) {
        return ElementFilter.methodsIn(members).stream().anyMatch(other -> elements.overrides(other, method, type));
    }

    /** Returns the engine that runs a method, if it is a test. */
    private static Optional<String> engineOf(ExecutableElement method, List<TypeElement> lineage) {
        Annotations annotations = new Annotations(method);
        if (annotations.has("org.junit.platform.commons.annotation.Testable")) {
            return Optional.of(TestMethod.JUPITER);
        }
        boolean isJUnit3 = method.getSimpleName().toString().startsWith("test")
                && method.getModifiers().contains(PUBLIC)
                && method.getParameters().isEmpty()
                && lineage.stream().anyMatch(type -> type.getQualifiedName().contentEquals("junit.framework.TestCase"));
        return isJUnit3
                        || annotations.has("org.junit.Test")
                        || annotations.has("org.junit.experimental.theories.Theory")
                ? Optional.of(TestMethod.VINTAGE)
                : Optional.empty();
    }

    private static boolean isDisabled(Element element) {
        Annotations annotations = new Annotations(element);
        return annotations.has(API + "Disabled") || annotations.has("org.junit.Ignore");
    }

    private void checkCanRun(ExecutableElement method, TypeElement type, String engine, boolean hasNewName) {
        if (method.getModifiers().contains(PRIVATE) || method.getModifiers().contains(STATIC)) {
            throw refusal(method, "JUnit runs no test that is private or static");
        }
        if (method.getReturnType().getKind() != TypeKind.VOID && !new Annotations(method).has(API + "TestFactory")) {
            throw refusal(method, "JUnit runs no test that returns a value");
        }
        if (engine.equals(TestMethod.VINTAGE)
                && !(method.getModifiers().contains(PUBLIC)
                        && type.getModifiers().contains(PUBLIC))) {
            throw refusal(method, "JUnit 4 runs a test only if it and its class are public");
        }
        if (!hasNewName) {
            throw refusal(method, "another test has the same name; rename one");
        }
    }

    private TestMethod testOf(ExecutableElement method, Scope scope, String engine) {
        String name = method.getSimpleName().toString();
        String shown = new Annotations(method)
                .textsOf(API + "DisplayName").stream()
                        .findFirst()
                        .map(text -> scope.name + ": " + text.strip())
                        .orElse(scope.name + "." + name);
        return new TestMethod(
                shown,
                pointsOf(method).orElse(scope.points),
                placeOf(trees.getPath(method)),
                scope.classes,
                name,
                engine);
    }

    private Optional<Double> pointsOf(Element element) {
        try {
            return PointsTag.pointsIn(new Annotations(element).textsOf(API + "Tag"));
        } catch (Refusal mistyped) {
            throw refusal(element, String.valueOf(mistyped.getMessage()));
        }
    }

    private Refusal refusal(Element element, String reason) {
        return new Refusal(placeOf(trees.getPath(element)) + ": " + element.getSimpleName() + ": " + reason);
    }

    private String placeOf(TreePath path) {
        CompilationUnitTree unit = path.getCompilationUnit();
        long line = unit.getLineMap().getLineNumber(trees.getSourcePositions().getStartPosition(unit, path.getLeaf()));
        return Path.of(unit.getSourceFile().getName()).getFileName() + ":" + line;
    }
}
