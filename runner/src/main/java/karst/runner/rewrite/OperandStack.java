package karst.runner.rewrite;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Emits the instructions that reach an operand below the top of the stack, without a new local variable. */
final class OperandStack {
    private OperandStack() {}

    /** Brings up the operand that lies below up to two one-word others, emits a change to it, and puts it back. */
    static void changeBelow(MethodVisitor code, int others, Runnable change) {
        for (int lifted = 0; lifted < others; lifted++) {
            rotate(code, others);
        }
        change.run();
        rotate(code, others);
    }

    /** Puts the top of the stack below so many others. */
    private static void rotate(MethodVisitor code, int others) {
        if (others > 0) {
            code.visitInsn(others == 1 ? Opcodes.DUP_X1 : Opcodes.DUP_X2);
            code.visitInsn(Opcodes.POP);
        }
    }
}
