package karst.app.loader;

import static java.util.Map.entry;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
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
    private static final String GENERATOR = "Ljava/util/random/RandomGenerator;";

    /** For each method, the class that has a static one of the same name. A receiver becomes its first argument. */
    private static final Map<String, String> STAND_INS = Map.ofEntries(
            entry("java/lang/Math.random()D", DRAWS),
            entry("java/lang/StrictMath.random()D", DRAWS),
            entry("java/util/Collections.shuffle(Ljava/util/List;)V", DRAWS),
            entry("java/util/random/RandomGeneratorFactory.create()" + GENERATOR, DRAWS),
            entry("java/util/random/RandomGenerator.getDefault()" + GENERATOR, DRAWS),
            entry("java/lang/IO.print(Ljava/lang/Object;)V", HOOKS),
            entry("java/lang/IO.println(Ljava/lang/Object;)V", HOOKS),
            entry("java/lang/IO.println()V", HOOKS),
            entry("java/lang/System.exit(I)V", HOOKS),
            entry("java/lang/Runtime.exit(I)V", HOOKS),
            entry("java/lang/Runtime.halt(I)V", HOOKS),
            entry("java/lang/System.setOut(Ljava/io/PrintStream;)V", HOOKS),
            entry("java/lang/System.setErr(Ljava/io/PrintStream;)V", HOOKS),
            entry("java/lang/Thread.sleep(J)V", HOOKS),
            entry("java/lang/Thread.sleep(JI)V", HOOKS),
            entry("java/lang/Thread.sleep(Ljava/time/Duration;)V", HOOKS),
            entry("java/util/concurrent/TimeUnit.sleep(J)V", HOOKS),
            entry("java/awt/KeyboardFocusManager.addKeyEventDispatcher(Ljava/awt/KeyEventDispatcher;)V", HOOKS),
            entry("java/awt/KeyboardFocusManager.addKeyEventPostProcessor(Ljava/awt/KeyEventPostProcessor;)V", HOOKS),
            entry("java/awt/Toolkit.addAWTEventListener(Ljava/awt/event/AWTEventListener;J)V", HOOKS),
            entry("java/awt/EventQueue.invokeLater(Ljava/lang/Runnable;)V", HOOKS),
            entry("java/awt/EventQueue.invokeAndWait(Ljava/lang/Runnable;)V", HOOKS),
            entry("javax/swing/SwingUtilities.invokeLater(Ljava/lang/Runnable;)V", HOOKS),
            entry("javax/swing/SwingUtilities.invokeAndWait(Ljava/lang/Runnable;)V", HOOKS));

    /** The constructors that take no seed. */
    private static final Set<String> UNSEEDED =
            Set.of("java/util/Random.<init>()V", "java/util/SplittableRandom.<init>()V");

    /** The {@code of(name)} of {@code RandomGenerator}, and of each interface nested in it. */
    private static final Pattern GENERATOR_BY_NAME =
            Pattern.compile("java/util/random/RandomGenerator(\\$\\w+)?\\.of\\(.*");

    private static final String PROMPT = "java/lang/IO.readln(Ljava/lang/String;)Ljava/lang/String;";

    private final Type ownClass;
    private final ClassHierarchy types;
    private final Set<Label> passed = new HashSet<>();

    private Rewriter(MethodVisitor next, Type ownClass, ClassHierarchy types) {
        super(Opcodes.ASM9, next);
        this.ownClass = ownClass;
        this.types = types;
    }

    /** Rewrites a class file. */
    static byte[] rewrite(byte[] original, ClassHierarchy types) {
        ClassReader reader = new ClassReader(original);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        Type ownClass = Type.getObjectType(reader.getClassName());
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9, SeededHashCodes.ifNeeded(writer, reader, types)) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String descriptor, @Nullable String generic, String @Nullable [] thrown) {
                return new Rewriter(super.visitMethod(access, name, descriptor, generic, thrown), ownClass, types);
            }
        };
        ClassVisitor references = new MethodReferences(methods, reader, "karst$call$", call -> changes(call, types));
        // ThreadLocalRandom is final, and may be passed on as a Random, so the whole type has to be swapped.
        SimpleRemapper swap = new SimpleRemapper(Opcodes.ASM9, "java/util/concurrent/ThreadLocalRandom", DRAWS);
        reader.accept(new ClassRemapper(references, swap), 0);
        return writer.toByteArray();
    }

    private static boolean changes(Handle call, ClassHierarchy types) {
        String owner = types.resolve(call.getOwner(), call.getName() + call.getDesc());
        String method = owner + "." + call.getName() + call.getDesc();
        return STAND_INS.containsKey(method)
                || UNSEEDED.contains(method)
                || GENERATOR_BY_NAME.matcher(method).matches()
                || method.equals(PROMPT)
                || (!types.isOwn(owner)
                        && FileCalls.depthOfFile(owner, call.getName(), call.getDesc())
                                .isPresent());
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
        String declarer = types.resolve(owner, name + descriptor); // A subclass of Thread calls sleep as its own.
        String method = declarer + "." + name + descriptor;
        String standIn = STAND_INS.get(method);
        if (standIn != null && opcode != Opcodes.INVOKESPECIAL) {
            String arguments = opcode == Opcodes.INVOKESTATIC ? descriptor : withReceiver(declarer, descriptor);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, standIn, name, arguments, false);
        } else if (UNSEEDED.contains(method)) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, DRAWS, "nextSeed", "()J", false);
            super.visitMethodInsn(opcode, owner, name, "(J)V", false);
        } else if (GENERATOR_BY_NAME.matcher(method).matches()) {
            // The JDK's own call comes first, to refuse an algorithm that is unknown or of another kind.
            super.visitInsn(Opcodes.DUP);
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            super.visitInsn(Opcodes.POP);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, DRAWS, name, "(Ljava/lang/String;)" + GENERATOR, false);
            super.visitTypeInsn(Opcodes.CHECKCAST, owner);
        } else if (method.equals(PROMPT)) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "print", "(Ljava/lang/Object;)V", false);
            super.visitMethodInsn(opcode, owner, name, "()Ljava/lang/String;", isInterface);
        } else {
            if (!types.isOwn(declarer)) {
                FileCalls.depthOfFile(declarer, name, descriptor).ifPresent(this::noteFileBelow);
            }
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        }
    }

    private void noteFileBelow(int others) {
        Operands.changeBelow(mv, others, () -> {
            super.visitInsn(Opcodes.DUP);
            super.visitLdcInsn(ownClass);
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC, HOOKS, "usesFile", "(Ljava/lang/Object;Ljava/lang/Class;)V", false);
        });
    }

    private static String withReceiver(String owner, String descriptor) {
        return "(L" + owner + ";" + descriptor.substring(1);
    }

    private void callHook(String name, String result) {
        super.visitLdcInsn(ownClass);
        super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, name, "(Ljava/lang/Class;)" + result, false);
    }
}
