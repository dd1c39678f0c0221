package karst.app.loader;

import static java.util.Map.entry;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/**
 * Rewrites a method to call {@link Draws} and {@link Hooks}. No change adds a branch or alters the stack between two
 * of the method's own instructions, so javac's stack map frames stay true.
 */
final class Rewriter extends MethodVisitor {
    private static final String DRAWS = Type.getInternalName(Draws.class);
    private static final String HOOKS = Type.getInternalName(Hooks.class);

    /** For each method, the class that has a static one of the same name. A receiver becomes its first argument. */
    private static final Map<String, String> STAND_INS = Map.ofEntries(
            entry("java/lang/Math.random()D", DRAWS),
            entry("java/lang/StrictMath.random()D", DRAWS),
            entry("java/util/Collections.shuffle(Ljava/util/List;)V", DRAWS),
            entry("java/lang/System.exit(I)V", HOOKS),
            entry("java/lang/Runtime.exit(I)V", HOOKS),
            entry("java/lang/Runtime.halt(I)V", HOOKS),
            entry("java/lang/System.setOut(Ljava/io/PrintStream;)V", HOOKS),
            entry("java/lang/System.setErr(Ljava/io/PrintStream;)V", HOOKS),
            entry("java/lang/Thread.sleep(J)V", HOOKS),
            entry("java/lang/Thread.sleep(JI)V", HOOKS),
            entry("java/util/concurrent/TimeUnit.sleep(J)V", HOOKS),
            entry("java/awt/KeyboardFocusManager.addKeyEventDispatcher(Ljava/awt/KeyEventDispatcher;)V", HOOKS),
            entry("java/awt/KeyboardFocusManager.addKeyEventPostProcessor(Ljava/awt/KeyEventPostProcessor;)V", HOOKS),
            entry("java/awt/Toolkit.addAWTEventListener(Ljava/awt/event/AWTEventListener;J)V", HOOKS),
            entry("java/awt/EventQueue.invokeLater(Ljava/lang/Runnable;)V", HOOKS),
            entry("java/awt/EventQueue.invokeAndWait(Ljava/lang/Runnable;)V", HOOKS),
            entry("javax/swing/SwingUtilities.invokeLater(Ljava/lang/Runnable;)V", HOOKS),
            entry("javax/swing/SwingUtilities.invokeAndWait(Ljava/lang/Runnable;)V", HOOKS));

    /** The constructors that take no seed, and the method of {@link Draws} that stands in for a reference to each. */
    private static final Map<String, String> UNSEEDED = Map.of(
            "java/util/Random.<init>()V", "newRandom", "java/util/SplittableRandom.<init>()V", "newSplittableRandom");

    private final Type ownClass;
    private final Set<Label> passed = new HashSet<>();

    private Rewriter(MethodVisitor next, Type ownClass) {
        super(Opcodes.ASM9, next);
        this.ownClass = ownClass;
    }

    /** Rewrites a class file. */
    static byte[] rewrite(byte[] original) {
        ClassReader reader = new ClassReader(original);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        Type ownClass = Type.getObjectType(reader.getClassName());
        ClassVisitor methods = ofEachMethod(writer, next -> new Rewriter(next, ownClass));
        // ThreadLocalRandom is final, and may be passed on as a Random, so the whole type has to be swapped.
        SimpleRemapper types = new SimpleRemapper(Opcodes.ASM9, "java/util/concurrent/ThreadLocalRandom", DRAWS);
        reader.accept(new ClassRemapper(methods, types), 0);
        return writer.toByteArray();
    }

    /** Returns what passes each method of a class through a visitor of its own. */
    static ClassVisitor ofEachMethod(ClassWriter writer, UnaryOperator<MethodVisitor> rewriter) {
        return new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access,
                    String name,
                    String descriptor,
                    @Nullable String signature,
                    String @Nullable [] exceptions) {
                return rewriter.apply(super.visitMethod(access, name, descriptor, signature, exceptions));
            }
        };
    }

    /** Recursion can be as endless as a loop. */
    @Override
    public void visitCode() {
        super.visitCode();
        callHook("checkpoint", "V");
    }

    @Override
    public void visitLabel(Label label) {
        passed.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (passed.contains(target)) {
            callHook("checkpoint", "V");
        }
        super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        if (owner.equals("java/lang/System") && (name.equals("out") || name.equals("err"))) {
            callHook(name, descriptor);
        } else {
            super.visitFieldInsn(opcode, owner, name, descriptor);
        }
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        String method = owner + "." + name + descriptor;
        String standIn = STAND_INS.get(method);
        if (standIn != null) {
            String arguments = opcode == Opcodes.INVOKESTATIC ? descriptor : withReceiver(owner, descriptor);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, standIn, name, arguments, false);
        } else if (UNSEEDED.containsKey(method)) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, DRAWS, "nextSeed", "()J", false);
            super.visitMethodInsn(opcode, owner, name, "(J)V", false);
        } else {
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        }
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        Object[] rewritten = arguments.clone();
        for (int index = 0; index < rewritten.length; index++) {
            if (rewritten[index] instanceof Handle reference) {
                rewritten[index] = standInFor(reference);
            }
        }
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, rewritten);
    }

    private static Handle standInFor(Handle reference) {
        String owner = reference.getOwner();
        String method = owner + "." + reference.getName() + reference.getDesc();
        String factory = UNSEEDED.get(method);
        if (factory != null) {
            return new Handle(Opcodes.H_INVOKESTATIC, DRAWS, factory, "()L" + owner + ";", false);
        }
        String standIn = STAND_INS.get(method);
        if (standIn == null) {
            return reference;
        }
        boolean isStatic = reference.getTag() == Opcodes.H_INVOKESTATIC;
        String arguments = isStatic ? reference.getDesc() : withReceiver(owner, reference.getDesc());
        return new Handle(Opcodes.H_INVOKESTATIC, standIn, reference.getName(), arguments, false);
    }

    private static String withReceiver(String owner, String descriptor) {
        return "(L" + owner + ";" + descriptor.substring(1);
    }

    private void callHook(String name, String result) {
        super.visitLdcInsn(ownClass);
        super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, name, "(Ljava/lang/Class;)" + result, false);
    }
}
