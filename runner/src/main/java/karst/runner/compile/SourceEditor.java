package karst.runner.compile;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.Collection;

/** Removes declarations from a copy of a source file, or moves it to another package. Line numbers stay. */
public final class SourceEditor {
    private final SourceFile file;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final char[] text;

    SourceEditor(SourceFile file, CompilationUnitTree unit, SourcePositions positions) {
        this.file = file;
        this.unit = unit;
        this.positions = positions;
        this.text = file.text().toCharArray();
    }

    /** Returns the file without the top-level classes that have these binary names. */
    public SourceFile without(Collection<String> classes) {
        String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        for (Tree declaration : unit.getTypeDecls()) {
            if (declaration instanceof ClassTree type && classes.contains(prefix + type.getSimpleName())) {
                blankOut(type);
            }
        }
        return new SourceFile(file.path(), new String(text));
    }

    /**
     * Returns the file in another package.
     *
     * @param needless the imports that name what moves with it, such as {@code a.B} and {@code a.*}
     */
    public SourceFile movedTo(String packageName, Collection<String> needless) {
        if (unit.getPackage() != null) {
            blankOut(unit.getPackage());
        }
        for (ImportTree line : unit.getImports()) {
            if (needless.contains(line.getQualifiedIdentifier().toString())) {
                blankOut(line);
            }
        }
        String heading = packageName.isEmpty() ? "" : "package " + packageName + "; ";
        return new SourceFile(file.path(), heading + new String(text));
    }

    private void blankOut(Tree tree) {
        long end = Math.min(text.length, positions.getEndPosition(unit, tree));
        for (int at = (int) Math.max(0, positions.getStartPosition(unit, tree)); at < end; at++) {
            if (text[at] != '\n' && text[at] != '\r') {
                text[at] = ' ';
            }
        }
    }
}
