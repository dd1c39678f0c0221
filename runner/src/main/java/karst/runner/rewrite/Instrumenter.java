package karst.runner.rewrite;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** Rewrites a program's class files so that its runs are seeded, stoppable and apart from each other. Immutable. */
public final class Instrumenter {
    private final ClassHierarchy types;
    private final String hooks;
    private final String random;

    /**
     * Makes an instrumenter for one program.
     *
     * @param hooks the class whose static methods are the checkpoints, and stand in for output, exit and sleep
     * @param random the class that stands in for {@code ThreadLocalRandom} and every other unseeded generator
     */
    public Instrumenter(ClassHierarchy types, Class<?> hooks, Class<?> random) {
        this.types = types;
        this.hooks = Type.getInternalName(hooks);
        this.random = Type.getInternalName(random);
    }

    /** Rewrites a class file. */
    public byte[] instrument(byte[] original) {
        ClassReader reader = new ClassReader(original);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        Type ownClass = Type.getObjectType(reader.getClassName());
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9, SeededHashCodes.ifNeeded(writer, reader, types)) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String descriptor, @Nullable String generic, String @Nullable [] thrown) {
                MethodVisitor next = super.visitMethod(access, name, descriptor, generic, thrown);
                return new CallRewriter(next, ownClass, types, hooks, random);
            }
        };
        ClassVisitor references =
                new MethodReferenceDesugarer(methods, reader, "karst$call$", call -> CallRewriter.changes(call, types));
        // ThreadLocalRandom is final, and may be passed on as a Random, so the whole type has to be swapped.
        SimpleRemapper swap = new SimpleRemapper(Opcodes.ASM9, "java/util/concurrent/ThreadLocalRandom", random);
        reader.accept(new ClassRemapper(references, swap), 0);
        return writer.toByteArray();
    }
}
