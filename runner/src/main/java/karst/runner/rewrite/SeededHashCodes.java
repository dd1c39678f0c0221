package karst.runner.rewrite;

import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Replaces the identity hash code of a program's class by one that follows the order in which its objects are made,
 * so that a {@code HashSet} or {@code HashMap} of them has the same order whenever the run is repeated.
 */
final class SeededHashCodes extends ClassVisitor {
    private static final String FIELD = "karst$hash";
    private static final String COUNTER = "karst$lastHash";

    /** The step of Fibonacci hashing. Counting takes no draw from the program's random numbers. */
    private static final int STEP = 0x9E3779B9;

    private final String type;

    private SeededHashCodes(ClassVisitor next, String type) {
        super(Opcodes.ASM9, next);
        this.type = type;
    }

    /** Returns the visitor for a class. A serializable one is left alone, as a new method would change its version. */
    static ClassVisitor ifNeeded(ClassVisitor next, ClassReader source, ClassHierarchy types) {
        String type = source.getClassName();
        boolean isNeeded = !types.isOwnInterface(type)
                && !types.isOwn(types.resolve(type, "hashCode()I"))
                && !types.isSubtype(type, Serializable.class)
                && types.libraryClass(source.getSuperName())
                        .filter(SeededHashCodes::hashesByIdentity)
                        .isPresent();
        return isNeeded ? new SeededHashCodes(next, type) : next;
    }

    private static boolean hashesByIdentity(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .anyMatch(method -> method.getName().equals("hashCode") && method.getDeclaringClass() == Object.class);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
        if (!name.equals("<init>")) {
            return next;
        }
        return new MethodVisitor(Opcodes.ASM9, next) {
            /** The field is set ahead of the superclass's constructor, which may already hash the object. */
            @Override
            public void visitCode() {
                super.visitCode();
                super.visitVarInsn(Opcodes.ALOAD, 0);
                super.visitFieldInsn(Opcodes.GETSTATIC, type, COUNTER, "I");
                super.visitLdcInsn(STEP);
                super.visitInsn(Opcodes.IADD);
                super.visitInsn(Opcodes.DUP);
                super.visitFieldInsn(Opcodes.PUTSTATIC, type, COUNTER, "I");
                super.visitFieldInsn(Opcodes.PUTFIELD, type, FIELD, "I");
            }
        };
    }

    @Override
    public void visitEnd() {
        int hidden = Opcodes.ACC_PRIVATE | Opcodes.ACC_TRANSIENT | Opcodes.ACC_SYNTHETIC;
        super.visitField(hidden, FIELD, "I", null, null).visitEnd();
        super.visitField(hidden | Opcodes.ACC_STATIC, COUNTER, "I", null, type.hashCode())
                .visitEnd();
        MethodVisitor code =
                super.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, "hashCode", "()I", null, null);
        code.visitCode();
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitFieldInsn(Opcodes.GETFIELD, type, FIELD, "I");
        code.visitInsn(Opcodes.ICONST_1);
        code.visitInsn(Opcodes.IUSHR); // An identity hash code is never negative.
        code.visitInsn(Opcodes.IRETURN);
        code.visitMaxs(0, 0);
        code.visitEnd();
        super.visitEnd();
    }
}
