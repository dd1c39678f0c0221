package karst.runner.interactive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ExecutorService;
import karst.actors.runtime.RunContext;
import karst.runner.compile.CompiledProgram;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Notes the timers and thread pools that a program makes, so that a reset can stop them. They ignore an interrupt, and
 * would keep their threads and the run's classes for good.
 */
public final class TimerTracking {
    private static final Set<String> CONSTRUCTED = Set.of(
            "java/util/Timer",
            "javax/swing/Timer",
            "java/util/concurrent/ThreadPoolExecutor",
            "java/util/concurrent/ScheduledThreadPoolExecutor");
    private static final String FACTORIES = "java/util/concurrent/Executors";

    /** Weak on both sides, since a timer refers to its run's classes. Guarded by itself. */
    private static final Map<ClassLoader, Set<Object>> BY_RUN = new WeakHashMap<>();

    private TimerTracking() {}

    /** Returns a program that passes each timer and pool to {@link #track} as it is made. */
    static CompiledProgram addedTo(CompiledProgram program) {
        Map<String, byte[]> classes = new HashMap<>(program.classes());
        classes.replaceAll((name, bytes) -> rewritten(bytes));
        return new CompiledProgram(program.mainClass(), classes, program.resources());
    }

    /** Is called by the rewritten code. */
    public static void track(Object timerOrPool, Class<?> maker) {
        if (timerOrPool instanceof javax.swing.Timer timer) {
            // Swing's thread may belong to no run yet, or to the last. The listener that is added last is called first.
            Runnable enterRun = RunContext.propagator();
            timer.addActionListener(event -> enterRun.run());
        }
        synchronized (BY_RUN) {
            BY_RUN.computeIfAbsent(maker.getClassLoader(), run -> Collections.newSetFromMap(new WeakHashMap<>()))
                    .add(timerOrPool);
        }
    }

    /** Stops all that a run's classes have made. */
    static void stopAll(ClassLoader run) {
        List<Object> made;
        synchronized (BY_RUN) {
            made = new ArrayList<>(BY_RUN.getOrDefault(run, Set.of()));
        }
        for (Object each : made) {
            if (each instanceof java.util.Timer timer) {
                timer.cancel();
            } else if (each instanceof javax.swing.Timer timer) {
                timer.stop();
            } else if (each instanceof ExecutorService pool) {
                pool.shutdownNow();
            }
        }
    }

    private static byte[] rewritten(byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        Type maker = Type.getObjectType(reader.getClassName());
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return new Tracker(super.visitMethod(access, name, descriptor, signature, exceptions), maker);
                    }
                },
                0);
        return writer.toByteArray();
    }

    private static final class Tracker extends MethodVisitor {
        private final Type maker;

        /** Without a {@code new} before it, a constructor's call is a subclass's, and leaves nothing on the stack. */
        private int unconstructed;

        Tracker(MethodVisitor next, Type maker) {
            super(Opcodes.ASM9, next);
            this.maker = maker;
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            super.visitTypeInsn(opcode, type);
            if (opcode == Opcodes.NEW && CONSTRUCTED.contains(type)) {
                unconstructed++;
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            if (name.equals("<init>") && CONSTRUCTED.contains(owner) && unconstructed > 0) {
                unconstructed--;
                trackTopOfStack();
            } else if (owner.equals(FACTORIES) && name.startsWith("new")) {
                trackTopOfStack();
            }
        }

        private void trackTopOfStack() {
            super.visitInsn(Opcodes.DUP);
            super.visitLdcInsn(maker);
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    Type.getInternalName(TimerTracking.class),
                    "track",
                    "(Ljava/lang/Object;Ljava/lang/Class;)V",
                    false);
        }
    }
}
