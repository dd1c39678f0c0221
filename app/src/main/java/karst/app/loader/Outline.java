package karst.app.loader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/**
 * What a source file declares, as far as parsing alone can tell. A file that does not compile has an outline too.
 *
 * @param file the file
 * @param packageName empty for the default package
 * @param classes the binary names of its top-level classes
 * @param mains the binary names of its classes that have a main method
 */
record Outline(SourceFile file, String packageName, List<String> classes, List<String> mains) {
    private static final String ARGUMENTS = "(java\\.lang\\.)?String(\\[]|\\.\\.\\.)";

    static Outline of(SourceFile file, CompilationUnitTree unit) {
        String packageName =
                unit.getPackageName() == null ? "" : unit.getPackageName().toString();
        List<String> classes = new ArrayList<>();
        List<String> mains = new ArrayList<>();
        for (Tree declaration : unit.getTypeDecls()) {
            if (declaration instanceof ClassTree type) {
                String name = (packageName.isEmpty() ? "" : packageName + ".") + type.getSimpleName();
                classes.add(name);
                findMains(type, name, mains);
            }
        }
        return new Outline(file, packageName, classes, mains);
    }

    private static void findMains(ClassTree type, String name, List<String> mains) {
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree nested) {
                findMains(nested, name + "$" + nested.getSimpleName(), mains);
            } else if (member instanceof MethodTree method && isMain(method) && !mains.contains(name)) {
                mains.add(name);
            }
        }
    }

    private static boolean isMain(MethodTree method) {
        return method.getName().contentEquals("main")
                && method.getModifiers().getFlags().contains(Modifier.STATIC)
                && method.getParameters().size() == 1
                && String.valueOf(method.getParameters().get(0).getType()).matches(ARGUMENTS);
    }

    boolean isNamedAfterItsClass() {
        return namesake().isPresent();
    }

    /** Returns the class that the file is named after. */
    Optional<String> namesake() {
        return classes.stream()
                .filter(name -> file.isNameCompatible(name.substring(name.lastIndexOf('.') + 1), file.getKind()))
                .findFirst();
    }

    /** Returns the folder of the default package; or the file's own, if it does not lie where its package says. */
    Path root() {
        Path root = file.folder();
        if (packageName.isEmpty() || !root.endsWith(packageName.replace('.', '/'))) {
            return root;
        }
        return root.resolve("../".repeat(packageName.split("\\.", -1).length)).normalize();
    }
}
