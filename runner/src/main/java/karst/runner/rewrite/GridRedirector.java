package karst.runner.rewrite;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import karst.actors.MazeGrid;
import karst.actors.runtime.GridSubstitution;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Rewrites a class for {@code --map}, so that the program's own grid and the grid that took its place act as one
 * object. Wherever the code calls, compares or returns a grid, or has an actor enter one, {@link GridSubstitution}
 * first swaps in the new grid; wherever it casts one, whichever of the two has that type.
 */
public final class GridRedirector extends ClassVisitor {
    private static final Type GRID = Type.getType(Grid.class);
    private static final Type SUBSTITUTION = Type.getType(GridSubstitution.class);
    private static final String MAZE_GRID = Type.getInternalName(MazeGrid.class);
    private static final Method SUCCESSOR_OF = new Method("successorOf", GRID, new Type[] {GRID});
    private static final Method ARE_SAME = Method.getMethod("boolean areSame(Object, Object)");
    private static final Method ARE_EQUAL = Method.getMethod("boolean areEqual(Object, Object)");
    private static final Method AS_TYPE = Method.getMethod("Object asType(Object, Class)");
    private static final String EQUALS = "equals(Ljava/lang/Object;)Z";
    private static final String ENTERING = "putSelfInGrid(" + GRID + Type.getDescriptor(Location.class) + ")V";
    private static final Set<String> METHODS = Arrays.stream(Grid.class.getMethods())
            .map(method -> Method.getMethod(method).toString())
            .collect(Collectors.toUnmodifiableSet());

    private final ClassReader source;
    private final ClassHierarchy types;

    /** For each method of Grid that the class calls through {@code super}, the static method that decides where. */
    private final Map<Method, Method> superCalls = new HashMap<>();

    private GridRedirector(ClassVisitor next, ClassReader source, ClassHierarchy types) {
        super(Opcodes.ASM9, next);
        this.source = source;
        this.types = types;
    }

    /** Rewrites one of a program's class files. */
    public static byte[] rewrite(byte[] original, ClassHierarchy types) {
        ClassReader reader = new ClassReader(original);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        GridRedirector redirector = new GridRedirector(writer, reader, types);
        reader.accept(new MethodReferenceDesugarer(redirector, reader, "karst$grid$", redirector::changes), 0);
        return writer.toByteArray();
    }

    private boolean changes(Handle target) {
        String method = target.getName() + target.getDesc();
        return method.equals(ENTERING) || method.equals(EQUALS) || isGrid(target.getOwner());
    }

    private boolean isGrid(String type) {
        return types.isSubtype(type, Grid.class);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        return new Code(
                super.visitMethod(access, name, descriptor, signature, exceptions),
                (access & Opcodes.ACC_BRIDGE) != 0,
                Type.getReturnType(descriptor).equals(GRID));
    }

    @Override
    public void visitEnd() {
        superCalls.forEach(this::writeSuperCall);
        super.visitEnd();
    }

    /** Writes {@code successorOf(self) == self ? super.called(...) : successorOf(self).called(...)}. */
    private void writeSuperCall(Method called, Method chooser) {
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        GeneratorAdapter code = new GeneratorAdapter(access, chooser, null, null, cv);
        Label replaced = new Label();
        code.visitCode();
        code.loadArg(0);
        code.invokeStatic(SUBSTITUTION, SUCCESSOR_OF);
        code.loadArg(0);
        code.visitJumpInsn(Opcodes.IF_ACMPNE, replaced);
        code.loadArgs();
        code.visitMethodInsn(
                Opcodes.INVOKESPECIAL, source.getSuperName(), called.getName(), called.getDescriptor(), false);
        code.returnValue();
        code.mark(replaced);
        code.getDelegate().visitFrame(Opcodes.F_SAME, 0, null, 0, null);
        code.loadArg(0);
        code.invokeStatic(SUBSTITUTION, SUCCESSOR_OF);
        code.loadArgs(1, called.getArgumentTypes().length);
        code.invokeInterface(GRID, called);
        code.returnValue();
        code.endMethod();
    }

    private final class Code extends MethodVisitor {
        private final boolean isBridge;
        private final boolean returnsGrid;

        Code(MethodVisitor next, boolean isBridge, boolean returnsGrid) {
            super(Opcodes.ASM9, next);
            this.isBridge = isBridge;
            this.returnsGrid = returnsGrid;
        }

        /** The library may be the caller, as of a world's own {@code getGrid}. */
        @Override
        public void visitInsn(int opcode) {
            if (opcode == Opcodes.ARETURN && returnsGrid) {
                call(SUCCESSOR_OF);
            }
            super.visitInsn(opcode);
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            if (opcode == Opcodes.CHECKCAST || opcode == Opcodes.INSTANCEOF) {
                prefer(Type.getObjectType(type));
            }
            super.visitTypeInsn(opcode, type);
        }

        /** A switch on patterns tests its types in a call, whose operands are the value and the case to start at. */
        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... cases) {
            if (bootstrap.getName().equals("typeSwitch")
                    && Type.getArgumentTypes(descriptor)[0].getSort() == Type.OBJECT) {
                OperandStack.changeBelow(mv, 1, () -> {
                    for (int index = cases.length - 1; index >= 0; index--) { // The first case has the last word.
                        if (cases[index] instanceof Type type) {
                            prefer(type);
                        }
                    }
                    super.visitTypeInsn(Opcodes.CHECKCAST, Type.getArgumentTypes(descriptor)[0].getInternalName());
                });
            }
            super.visitInvokeDynamicInsn(name, descriptor, bootstrap, cases);
        }

        /** Swaps a grid on top of the stack for the other of its pair, if only that one has the type. */
        private void prefer(Type type) {
            if (types.isOwnInterface(type.getInternalName()) || isGrid(type.getInternalName())) {
                super.visitLdcInsn(type);
                call(AS_TYPE);
            }
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            if (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) {
                call(ARE_SAME);
                super.visitJumpInsn(opcode == Opcodes.IF_ACMPEQ ? Opcodes.IFNE : Opcodes.IFEQ, target);
            } else {
                super.visitJumpInsn(opcode, target);
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            String method = name + descriptor;
            boolean isVirtual = opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
            String erased = isVirtual ? types.erasureOf(owner, method) : method;
            // A bridge is itself the method of Grid, so sending it there would never end.
            boolean isOfGrid = !isBridge && METHODS.contains(erased) && isGrid(owner);
            if (isOfGrid && isVirtual) {
                callSuccessor(name, erased.substring(name.length()), Type.getReturnType(descriptor));
            } else if (isOfGrid && opcode == Opcodes.INVOKESPECIAL && !isInterface) {
                callSuper(new Method(name, descriptor));
            } else if (isVirtual && method.equals(EQUALS) && (owner.equals("java/lang/Object") || isGrid(owner))) {
                call(ARE_EQUAL);
            } else {
                redirectOperand(owner, name, descriptor, isVirtual);
                super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            }
        }

        private void redirectOperand(String owner, String name, String descriptor, boolean isVirtual) {
            if (isVirtual && owner.equals(MAZE_GRID)) {
                redirectBelow(Type.getArgumentCount(descriptor), MAZE_GRID);
            } else if (ENTERING.equals(name + descriptor)) {
                redirectBelow(1, GRID.getInternalName());
            }
        }

        private void callSuccessor(String name, String erased, Type result) {
            redirectBelow(Type.getArgumentCount(erased), GRID.getInternalName());
            super.visitMethodInsn(Opcodes.INVOKEINTERFACE, GRID.getInternalName(), name, erased, true);
            if (!result.equals(Type.getReturnType(erased))) {
                super.visitTypeInsn(Opcodes.CHECKCAST, result.getInternalName());
            }
        }

        private void callSuper(Method called) {
            String self = source.getClassName();
            Method chooser = new Method(
                    "karst$super$" + called.getName(),
                    "(L" + self + ";" + called.getDescriptor().substring(1));
            superCalls.put(called, chooser);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, self, chooser.getName(), chooser.getDescriptor(), false);
        }

        private void redirectBelow(int others, String type) {
            OperandStack.changeBelow(mv, others, () -> {
                call(SUCCESSOR_OF);
                super.visitTypeInsn(Opcodes.CHECKCAST, type);
            });
        }

        private void call(Method method) {
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    SUBSTITUTION.getInternalName(),
                    method.getName(),
                    method.getDescriptor(),
                    false);
        }
    }
}
