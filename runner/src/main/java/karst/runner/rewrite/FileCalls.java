package karst.runner.rewrite;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.objectweb.asm.Type;

/** Recognises the calls by which a program has the library open a file. */
final class FileCalls {
    private static final Set<String> FILE_TYPES = Set.of("java/io/File", "java/nio/file/Path");

    /** The methods that take a file's name as a string. Any other takes a {@code File} or a {@code Path}. */
    private static final Set<String> BY_NAME = Set.of(
            "java/io/FileInputStream.<init>",
            "java/io/FileOutputStream.<init>",
            "java/io/FileReader.<init>",
            "java/io/FileWriter.<init>",
            "java/io/PrintStream.<init>",
            "java/io/PrintWriter.<init>",
            "java/io/RandomAccessFile.<init>",
            "java/awt/Toolkit.createImage",
            "java/awt/Toolkit.getImage",
            "javax/swing/ImageIcon.<init>");

    private FileCalls() {}

    /** Returns how many one-word operands, up to two, lie on the stack above the file that a library method opens. */
    static OptionalInt depthOfFile(String owner, String name, String descriptor) {
        if (FILE_TYPES.contains(owner)) { // Whatever reads a URL is taken to read the file that it was made from.
            return Set.of("toURI", "toURL", "toUri").contains(name) ? OptionalInt.of(0) : OptionalInt.empty();
        }
        if (Type.getReturnType(descriptor).equals(Type.BOOLEAN_TYPE) && owner.equals("java/nio/file/Files")) {
            return OptionalInt.empty(); // It only asks about the file.
        }
        List<Type> arguments = List.of(Type.getArgumentTypes(descriptor));
        for (int index = Math.max(0, arguments.size() - 3); index < arguments.size(); index++) {
            String type = arguments.get(index).getInternalName();
            boolean isName = index == 0 && type.equals("java/lang/String") && BY_NAME.contains(owner + "." + name);
            List<Type> above = arguments.subList(index + 1, arguments.size());
            if ((isName || FILE_TYPES.contains(type)) && above.stream().allMatch(each -> each.getSize() == 1)) {
                return OptionalInt.of(above.size());
            }
        }
        return OptionalInt.empty();
    }
}
