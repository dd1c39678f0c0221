package karst.runner.parameters;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import karst.actors.Experiment;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * The names that a program passes to {@code Experiment.parameter}, found in the code that its main class can reach.
 *
 * @param constants those that are written out
 * @param isComplete false if the program may also compute a name, or load a class by reflection
 */
public record ParameterNames(List<String> constants, boolean isComplete) {
    private static final String READER = Type.getInternalName(Experiment.class) + ".parameter";
    private static final Set<String> LOADERS = Set.of("forName", "loadClass", "addOccupantClass", "addGridClass");

    /** Takes the class files by binary name. */
    public static ParameterNames in(Map<String, byte[]> classes, String mainClass) {
        Scan scan = new Scan(classes);
        scan.map(mainClass);
        for (int next = 0; next < scan.reached.size(); next++) {
            ClassReader reader = new ClassReader(classes.get(scan.reached.get(next)));
            reader.accept(new ClassRemapper(scan.callsIn(reader.getClassName()), scan), ClassReader.EXPAND_FRAMES);
        }
        return new ParameterNames(List.copyOf(scan.constants), scan.isComplete);
    }

    /** A remapper that changes no name, but so learns of each class that the code mentions. */
    private static final class Scan extends Remapper {
        final List<String> reached = new ArrayList<>();
        final Set<String> constants = new LinkedHashSet<>();
        boolean isComplete = true;
        private final Set<String> unreached;

        Scan(Map<String, byte[]> classes) {
            super(Opcodes.ASM9);
            unreached = new HashSet<>(classes.keySet());
        }

        @Override
        public String map(String type) {
            String name = type.replace('/', '.');
            for (String used : List.of(name, name + "Display")) {
                if (unreached.remove(used)) {
                    reached.add(used);
                }
            }
            return type;
        }

        ClassVisitor callsIn(String type) {
            return new ClassVisitor(Opcodes.ASM9) {
                @Override
                public MethodVisitor visitMethod(
                        int access, String name, String descriptor, @Nullable String generic, String @Nullable [] any) {
                    return new Calls(Scan.this, type, access, name, descriptor);
                }
            };
        }
    }

    /** Stands for a string on the simulated stack. Where branches meet, the frame puts a plain type in its place. */
    private record Constant(String text) {}

    private static final class Calls extends AnalyzerAdapter {
        private final Scan scan;

        Calls(Scan scan, String type, int access, String name, String descriptor) {
            super(Opcodes.ASM9, type, access, name, descriptor, null);
            this.scan = scan;
        }

        @Override
        public void visitLdcInsn(Object value) {
            super.visitLdcInsn(value);
            if (value instanceof String text && stack != null) {
                stack.set(stack.size() - 1, new Constant(text));
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            boolean reads = READER.equals(owner + "." + name);
            if ((reads || LOADERS.contains(name)) && stack != null && Type.getArgumentCount(descriptor) > 0) {
                int words = (Type.getArgumentsAndReturnSizes(descriptor) >> 2) - 1;
                if (!(stack.get(stack.size() - words) instanceof Constant first)) {
                    scan.isComplete = false;
                } else if (reads) {
                    scan.constants.add(first.text());
                } else {
                    scan.map(first.text());
                }
            }
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            scan.isComplete &= Arrays.stream(arguments)
                    .noneMatch(argument -> argument instanceof Handle target
                            && (READER.equals(target.getOwner() + "." + target.getName())
                                    || LOADERS.contains(target.getName())));
            super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
        }
    }
}
