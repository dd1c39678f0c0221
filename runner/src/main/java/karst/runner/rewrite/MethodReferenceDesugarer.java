package karst.runner.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Desugars method references into synthetic methods that make the call, as javac does for lambdas. A rewriter further
 * down the chain then has only plain calls to deal with.
 */
final class MethodReferenceDesugarer extends ClassVisitor {
    private static final int ACCESS = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

    private final ClassReader source;
    private final String prefix;
    private final Predicate<Handle> isWanted;
    private final List<Lambda> lambdas = new ArrayList<>();

    private record Lambda(Method method, Handle target) {}

    /**
     * Makes a visitor for one class.
     *
     * @param prefix begins the names of the new methods
     * @param isWanted picks the references. Others stay, since a desugared one could not be deserialized
     */
    MethodReferenceDesugarer(ClassVisitor next, ClassReader source, String prefix, Predicate<Handle> isWanted) {
        super(Opcodes.ASM9, next);
        this.source = source;
        this.prefix = prefix;
        this.isWanted = isWanted;
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, exceptions)) {
            @Override
            public void visitInvokeDynamicInsn(String called, String site, Handle bootstrap, Object... arguments) {
                Object[] rewritten = arguments.clone();
                if (bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                        && arguments[1] instanceof Handle target
                        && target.getTag() != Opcodes.H_INVOKESPECIAL
                        && isWanted.test(target)) {
                    rewritten[1] = desugar(target, Type.getArgumentTypes(site));
                }
                super.visitInvokeDynamicInsn(called, site, bootstrap, rewritten);
            }
        };
    }

    private Handle desugar(Handle target, Type[] captured) {
        Type owner = Type.getObjectType(target.getOwner());
        Type result = Type.getReturnType(target.getDesc());
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            result = owner;
        } else if (target.getTag() != Opcodes.H_INVOKESTATIC) {
            parameters.add(0, captured.length > 0 ? captured[0] : owner); // A captured type must match exactly.
        }
        Method method = new Method(prefix + lambdas.size(), result, parameters.toArray(Type[]::new));
        lambdas.add(new Lambda(method, target));
        boolean inInterface = (source.getAccess() & Opcodes.ACC_INTERFACE) != 0;
        return new Handle(
                Opcodes.H_INVOKESTATIC, source.getClassName(), method.getName(), method.getDescriptor(), inInterface);
    }

    @Override
    public void visitEnd() {
        lambdas.forEach(this::write);
        super.visitEnd();
    }

    private void write(Lambda lambda) {
        Handle target = lambda.target();
        GeneratorAdapter code = new GeneratorAdapter(ACCESS, lambda.method(), null, null, cv);
        code.visitCode();
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            code.newInstance(Type.getObjectType(target.getOwner()));
            code.dup();
        }
        code.loadArgs();
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
            default -> Opcodes.INVOKEVIRTUAL;
        };
        code.visitMethodInsn(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        code.returnValue();
        code.endMethod();
    }
}
