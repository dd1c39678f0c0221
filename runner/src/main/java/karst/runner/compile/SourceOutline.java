package karst.runner.compile;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import info.gridworld.world.World;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * The package, classes and main methods of a source file, found by parsing alone. A file that does not compile has an
 * outline too.
 *
 * @param file the file
 * @param packageName empty for the default package
 * @param classes the binary names of its top-level classes
 * @param publicClass the simple name of the one that is public, if any is
 * @param mains its classes that have a main method
 */
public record SourceOutline(
        SourceFile file,
        String packageName,
        List<String> classes,
        @Nullable String publicClass,
        List<Main> mains) implements Serializable {
    private static final String ARGUMENTS = "(java\\.lang\\.)?String(\\[]|\\.\\.\\.)";
    private static final Pattern ON_DEMAND = Pattern.compile("\\bimport\\s+([\\w.]+)\\.\\*");

    /**
     * A class that has a main method.
     *
     * @param name its binary name
     * @param isClassic whether that is a {@code static main(String[])}, and not one of the forms of Java 25
     */
    record Main(String name, boolean isClassic) implements Serializable {}

    static SourceOutline of(SourceFile file, CompilationUnitTree unit) {
        String packageName =
                unit.getPackageName() == null ? "" : unit.getPackageName().toString();
        List<String> classes = new ArrayList<>();
        List<Main> mains = new ArrayList<>();
        String publicClass = null;
        for (Tree declaration : unit.getTypeDecls()) {
            if (declaration instanceof ClassTree type) {
                String name = (packageName.isEmpty() ? "" : packageName + ".") + type.getSimpleName();
                classes.add(name);
                findMains(type, name, true, mains);
                if (publicClass == null && type.getModifiers().getFlags().contains(Modifier.PUBLIC)) {
                    publicClass = SourceVersion.isIdentifier(simple(name)) ? simple(name) : null;
                }
            }
        }
        return new SourceOutline(file, packageName, classes, publicClass, mains);
    }

    private static void findMains(ClassTree type, String name, boolean isStatic, List<Main> mains) {
        List<MethodTree> candidates = methodsOf(type, "main");
        boolean canBeMade = isStatic && canBeMade(type);
        if (candidates.stream().anyMatch(main -> has(main.getModifiers(), Modifier.STATIC) && takesArguments(main))) {
            mains.add(new Main(name, true));
        } else if (candidates.stream()
                .filter(SourceOutline::isLaunchable)
                .max(Comparator.comparing(SourceOutline::takesArguments))
                .filter(main -> canBeMade || has(main.getModifiers(), Modifier.STATIC))
                .isPresent()) {
            mains.add(new Main(name, false));
        }
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree nested) {
                boolean needsNoOuter = has(nested.getModifiers(), Modifier.STATIC) || type.getKind() == Kind.INTERFACE;
                findMains(nested, name + "$" + nested.getSimpleName(), needsNoOuter, mains);
            }
        }
    }

    private static boolean isLaunchable(MethodTree main) {
        return !has(main.getModifiers(), Modifier.PRIVATE)
                && String.valueOf(main.getReturnType()).equals("void")
                && (main.getParameters().isEmpty() || takesArguments(main));
    }

    private static boolean takesArguments(MethodTree main) {
        return main.getParameters().size() == 1
                && String.valueOf(main.getParameters().get(0).getType()).matches(ARGUMENTS);
    }

    private static boolean canBeMade(ClassTree type) {
        List<MethodTree> constructors = methodsOf(type, "<init>");
        return type.getKind() == Kind.CLASS
                && !has(type.getModifiers(), Modifier.ABSTRACT)
                && (constructors.isEmpty()
                        || constructors.stream()
                                .anyMatch(each -> each.getParameters().isEmpty()));
    }

    private static List<MethodTree> methodsOf(ClassTree type, String name) {
        return type.getMembers().stream()
                .filter(member ->
                        member instanceof MethodTree method && method.getName().contentEquals(name))
                .map(MethodTree.class::cast)
                .toList();
    }

    private static boolean has(ModifiersTree modifiers, Modifier wanted) {
        return modifiers.getFlags().contains(wanted);
    }

    private static String simple(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Returns the names of its top-level classes, without their package. */
    public List<String> simpleNames() {
        return classes.stream().map(SourceOutline::simple).toList();
    }

    /** Tells whether it declares one of GridWorld's own classes. Many course folders hold a copy of the library. */
    public boolean copiesGridWorld() {
        return packageName.startsWith("info.gridworld.")
                && classes.stream()
                        .anyMatch(name -> World.class.getResource("/" + name.replace('.', '/') + ".class") != null);
    }

    /** Tells whether a name stands anywhere in the text, as a whole word. */
    public boolean mentions(String name) {
        return Pattern.compile("(?U)(?<!\\w)" + Pattern.quote(name) + "(?!\\w)")
                .matcher(file.text())
                .find();
    }

    /** Returns the packages that it imports on demand, such as {@code java.util} for {@code import java.util.*;}. */
    public List<String> packagesImported() {
        return ON_DEMAND
                .matcher(file.text())
                .results()
                .map(line -> line.group(1))
                .toList();
    }

    /** Tells whether another file has the same text, spacing aside. */
    public boolean hasSameText(SourceOutline other) {
        return file.text().replaceAll("\\s+", "").equals(other.file.text().replaceAll("\\s+", ""));
    }

    /** Returns the same under the name that javac demands, which a course's web site may have changed. */
    public SourceOutline namedAfterPublicClass() {
        return Optional.ofNullable(publicClass)
                .map(name -> new SourceFile(file.path().resolveSibling(name + ".java"), file.text()))
                .map(renamed -> new SourceOutline(renamed, packageName, classes, publicClass, mains))
                .orElse(this);
    }

    /** Tells whether the file has the name of one of its classes. */
    public boolean isNamedAfterItsClass() {
        return classNamedLikeFile().isPresent();
    }

    /** Returns the class that the file is named after. */
    Optional<String> classNamedLikeFile() {
        return classes.stream()
                .filter(name -> file.isNameCompatible(simple(name), file.getKind()))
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
