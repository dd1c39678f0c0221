package karst.app.loader;

import info.gridworld.grid.AbstractGrid;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import karst.actors.runtime.Relocation;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Rewrites a method for {@code --map}. A program may keep the grid that it made its world with, and go on using it; so
 * wherever it calls or compares a grid, or has an actor enter one, {@link Relocation} first swaps in the grid that took
 * its place.
 */
final class GridRedirector extends MethodVisitor {
    private static final String GRID = Type.getInternalName(Grid.class);
    private static final String ENTERING = "putSelfInGrid(L" + GRID + ";" + Type.getDescriptor(Location.class) + ")V";
    private static final Set<String> GRIDS = Stream.of(
                    Grid.class, AbstractGrid.class, BoundedGrid.class, UnboundedGrid.class)
            .map(Type::getInternalName)
            .collect(Collectors.toUnmodifiableSet());
    private static final Set<String> METHODS = Arrays.stream(Grid.class.getMethods())
            .map(method -> method.getName() + Type.getMethodDescriptor(method))
            .collect(Collectors.toUnmodifiableSet());

    private final Program program;

    private GridRedirector(MethodVisitor next, Program program) {
        super(Opcodes.ASM9, next);
        this.program = program;
    }

    /** Rewrites one of a program's class files. */
    static byte[] rewrite(byte[] original, Program program) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(original).accept(Rewriter.ofEachMethod(writer, next -> new GridRedirector(next, program)), 0);
        return writer.toByteArray();
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) {
            callRelocation("areSame", "(Ljava/lang/Object;Ljava/lang/Object;)Z");
            super.visitJumpInsn(opcode == Opcodes.IF_ACMPEQ ? Opcodes.IFNE : Opcodes.IFEQ, target);
        } else {
            super.visitJumpInsn(opcode, target);
        }
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        if (opcode != Opcodes.INVOKESPECIAL && METHODS.contains(name + descriptor) && isGrid(owner)) {
            redirectBelow(Type.getArgumentCount(descriptor));
            super.visitMethodInsn(Opcodes.INVOKEINTERFACE, GRID, name, descriptor, true);
            return;
        }
        if (ENTERING.equals(name + descriptor)) {
            redirectBelow(1);
        }
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    /** Swaps the grid that lies on the stack below up to two references. */
    private void redirectBelow(int references) {
        for (int lifted = 0; lifted < references; lifted++) {
            rotate(references);
        }
        callRelocation("successorOf", "(L" + GRID + ";)L" + GRID + ";");
        rotate(references);
    }

    private boolean isGrid(String type) {
        byte[] own = program.classNamed(type.replace('/', '.'));
        if (own == null) {
            return GRIDS.contains(type);
        }
        ClassReader reader = new ClassReader(own);
        return isGrid(reader.getSuperName())
                || Arrays.stream(reader.getInterfaces()).anyMatch(this::isGrid);
    }

    private void callRelocation(String name, String descriptor) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Relocation.class), name, descriptor, false);
    }

    /** Puts the top of the stack below so many others. */
    private void rotate(int others) {
        if (others > 0) {
            super.visitInsn(others == 1 ? Opcodes.DUP_X1 : Opcodes.DUP_X2);
            super.visitInsn(Opcodes.POP);
        }
    }
}
