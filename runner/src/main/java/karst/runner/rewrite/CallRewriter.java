package karst.runner.rewrite;

import static java.util.Map.entry;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Rewrites one method: adds checkpoints, and replaces calls of the JDK by calls of stand-ins. No change adds a branch
 * or alters the stack between two of the method's own instructions, so javac's stack map frames stay true.
 */
final class CallRewriter extends MethodVisitor {
    private static final String GENERATOR = "Ljava/util/random/RandomGenerator;";

    /** For each method, the class that has a static one of the same name. A receiver becomes its first argument. */
    private static final Map<String, StandIn> STAND_INS = Map.ofEntries(
            entry("java/lang/Math.random()D", StandIn.RANDOM),
            entry("java/lang/StrictMath.random()D", StandIn.RANDOM),
            entry("java/util/Collections.shuffle(Ljava/util/List;)V", StandIn.RANDOM),
            entry("java/util/random/RandomGeneratorFactory.create()" + GENERATOR, StandIn.RANDOM),
            entry("java/util/random/RandomGenerator.getDefault()" + GENERATOR, StandIn.RANDOM),
            entry("java/lang/IO.print(Ljava/lang/Object;)V", StandIn.HOOKS),
            entry("java/lang/IO.println(Ljava/lang/Object;)V", StandIn.HOOKS),
            entry("java/lang/IO.println()V", StandIn.HOOKS),
            entry("java/lang/System.exit(I)V", StandIn.HOOKS),
            entry("java/lang/Runtime.exit(I)V", StandIn.HOOKS),
            entry("java/lang/Runtime.halt(I)V", StandIn.HOOKS),
            entry("java/lang/System.setOut(Ljava/io/PrintStream;)V", StandIn.HOOKS),
            entry("java/lang/System.setErr(Ljava/io/PrintStream;)V", StandIn.HOOKS),
            entry("java/lang/Thread.sleep(J)V", StandIn.HOOKS),
            entry("java/lang/Thread.sleep(JI)V", StandIn.HOOKS),
            entry("java/lang/Thread.sleep(Ljava/time/Duration;)V", StandIn.HOOKS),
            entry("java/util/concurrent/TimeUnit.sleep(J)V", StandIn.HOOKS),
            entry("java/awt/KeyboardFocusManager.addKeyEventDispatcher(Ljava/awt/KeyEventDispatcher;)V", StandIn.HOOKS),
            entry(
                    "java/awt/KeyboardFocusManager.addKeyEventPostProcessor(Ljava/awt/KeyEventPostProcessor;)V",
                    StandIn.HOOKS),
            entry("java/awt/Toolkit.addAWTEventListener(Ljava/awt/event/AWTEventListener;J)V", StandIn.HOOKS),
            entry("java/awt/EventQueue.invokeLater(Ljava/lang/Runnable;)V", StandIn.HOOKS),
            entry("java/awt/EventQueue.invokeAndWait(Ljava/lang/Runnable;)V", StandIn.HOOKS),
            entry("javax/swing/SwingUtilities.invokeLater(Ljava/lang/Runnable;)V", StandIn.HOOKS),
            entry("javax/swing/SwingUtilities.invokeAndWait(Ljava/lang/Runnable;)V", StandIn.HOOKS));

    /** The constructors that take no seed. */
    private static final Set<String> UNSEEDED =
            Set.of("java/util/Random.<init>()V", "java/util/SplittableRandom.<init>()V");

    /** The {@code of(name)} of {@code RandomGenerator}, and of each interface nested in it. */
    private static final Pattern GENERATOR_BY_NAME =
            Pattern.compile("java/util/random/RandomGenerator(\\$\\w+)?\\.of\\(.*");

    private static final String PROMPT = "java/lang/IO.readln(Ljava/lang/String;)Ljava/lang/String;";

    private enum StandIn {
        HOOKS,
        RANDOM
    }

    private final String hooks;
    private final String random;
    private final Type ownClass;
    private final ClassHierarchy types;

    /** The line at each label that has been passed. */
    private final Map<Label, Integer> passed = new HashMap<>();

    private int line;

    /** Takes the internal names of the two classes that have the stand-ins. */
    CallRewriter(MethodVisitor next, Type ownClass, ClassHierarchy types, String hooks, String random) {
        super(Opcodes.ASM9, next);
        this.hooks = hooks;
        this.random = random;
        this.ownClass = ownClass;
        this.types = types;
    }

    /** Tells whether a call of this method would be rewritten. */
    static boolean changes(Handle call, ClassHierarchy types) {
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
        passed.put(label, line);
        super.visitLabel(label);
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
        passed.put(start, number);
        super.visitLineNumber(number, start);
    }

    /** A loop's checkpoint lies at its end, but is given the line of its head, where a reader looks for the loop. */
    @Override
    public void visitJumpInsn(int opcode, Label target) {
        Integer head = passed.get(target);
        if (head != null) {
            markLine(head);
            callHook("checkpoint", "V");
            markLine(line);
        }
        super.visitJumpInsn(opcode, target);
    }

    private void markLine(int number) {
        Label here = new Label();
        super.visitLabel(here);
        super.visitLineNumber(number, here);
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
        StandIn standIn = STAND_INS.get(method);
        if (standIn != null && opcode != Opcodes.INVOKESPECIAL) {
            String arguments = opcode == Opcodes.INVOKESTATIC ? descriptor : withReceiver(declarer, descriptor);
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC, standIn == StandIn.HOOKS ? hooks : random, name, arguments, false);
        } else if (UNSEEDED.contains(method)) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, random, "nextSeed", "()J", false);
            super.visitMethodInsn(opcode, owner, name, "(J)V", false);
        } else if (GENERATOR_BY_NAME.matcher(method).matches()) {
            // The JDK's own call comes first, to refuse an algorithm that is unknown or of another kind.
            super.visitInsn(Opcodes.DUP);
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            super.visitInsn(Opcodes.POP);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, random, name, "(Ljava/lang/String;)" + GENERATOR, false);
            super.visitTypeInsn(Opcodes.CHECKCAST, owner);
        } else if (method.equals(PROMPT)) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, hooks, "print", "(Ljava/lang/Object;)V", false);
            super.visitMethodInsn(opcode, owner, name, "()Ljava/lang/String;", isInterface);
        } else {
            if (!types.isOwn(declarer)) {
                FileCalls.depthOfFile(declarer, name, descriptor).ifPresent(this::noteFileBelow);
            }
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        }
    }

    private void noteFileBelow(int others) {
        OperandStack.changeBelow(mv, others, () -> {
            super.visitInsn(Opcodes.DUP);
            super.visitLdcInsn(ownClass);
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC, hooks, "usesFile", "(Ljava/lang/Object;Ljava/lang/Class;)V", false);
        });
    }

    private static String withReceiver(String owner, String descriptor) {
        return "(L" + owner + ";" + descriptor.substring(1);
    }

    private void callHook(String name, String result) {
        super.visitLdcInsn(ownClass);
        super.visitMethodInsn(Opcodes.INVOKESTATIC, hooks, name, "(Ljava/lang/Class;)" + result, false);
    }
}
