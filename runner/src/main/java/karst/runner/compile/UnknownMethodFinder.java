package karst.runner.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Finds a call of a method that its receiver does not have, in a file that is compiled without the classes it needs.
 * Javac itself says nothing of a call that has an argument of an unknown class.
 */
final class UnknownMethodFinder extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final JavacTask task;
    private final Trees trees;
    private final List<String> errors = new ArrayList<>();

    private UnknownMethodFinder(JavacTask task) {
        this.task = task;
        this.trees = Trees.instance(task);
    }

    /** Returns the first in a task's one file, as {@code 7: ActorWorld has no method ad}. */
    static Optional<String> firstIn(JavacTask task) throws IOException {
        CompilationUnitTree unit = task.parse().iterator().next();
        task.analyze();
        UnknownMethodFinder finder = new UnknownMethodFinder(task);
        finder.scan(unit, null);
        return finder.errors.stream().findFirst();
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
        if (call.getMethodSelect() instanceof MemberSelectTree method
                && !method.getIdentifier().contentEquals("super")) {
            TypeMirror receiver = trees.getTypeMirror(new TreePath(getCurrentPath(), method.getExpression()));
            if (receiver != null
                    && receiver.getKind() == TypeKind.DECLARED
                    && task.getTypes().asElement(receiver) instanceof TypeElement type
                    && isLibrarys(type)
                    && task.getElements().getAllMembers(type).stream()
                            .noneMatch(member -> member.getSimpleName().contentEquals(method.getIdentifier()))) {
                CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
                long line = unit.getLineMap()
                        .getLineNumber(trees.getSourcePositions().getEndPosition(unit, method));
                errors.add(line + ": " + type.getSimpleName() + " has no method " + method.getIdentifier());
            }
        }
        return super.visitMethodInvocation(call, null);
    }

    /** A class of the file's own may inherit from one that is missing, and javac infers Object for what it cannot. */
    private boolean isLibrarys(TypeElement type) {
        return trees.getTree(type) == null && !type.getQualifiedName().contentEquals(Object.class.getName());
    }
}
