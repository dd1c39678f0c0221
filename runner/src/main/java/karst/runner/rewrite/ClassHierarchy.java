package karst.runner.rewrite;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * The supertypes and methods of a program's classes, read without loading them. Types go by their internal names, and
 * methods by name and descriptor. Any other type is the library's: the JDK's or Karst's. Immutable.
 */
public final class ClassHierarchy {
    private final Map<String, Declaration> declarations = new HashMap<>();

    private static final class Declaration extends ClassVisitor {
        final String superName;
        final List<String> interfaces;
        final boolean isInterface;
        final Set<String> methods = new HashSet<>();

        /** For each generic or covariant override, the erased method whose bridge calls it. */
        final Map<String, String> erasures = new HashMap<>();

        Declaration(ClassReader reader) {
            super(Opcodes.ASM9);
            superName = reader.getSuperName();
            interfaces = List.of(reader.getInterfaces());
            isInterface = (reader.getAccess() & Opcodes.ACC_INTERFACE) != 0;
        }

        @Override
        public @Nullable MethodVisitor visitMethod(
                int access, String name, String erased, @Nullable String signature, String @Nullable [] exceptions) {
            methods.add(name + erased);
            if ((access & Opcodes.ACC_BRIDGE) == 0) {
                return null;
            }
            return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public void visitMethodInsn(int opcode, String owner, String called, String exact, boolean itf) {
                    erasures.put(called + exact, name + erased);
                }
            };
        }
    }

    /** Reads all of a program's class files. */
    public ClassHierarchy(Iterable<byte[]> classFiles) {
        for (byte[] classFile : classFiles) {
            ClassReader reader = new ClassReader(classFile);
            Declaration declaration = new Declaration(reader);
            reader.accept(declaration, ClassReader.SKIP_DEBUG);
            declarations.put(reader.getClassName(), declaration);
        }
    }

    /** Returns the program's own types. */
    public Set<String> ownTypes() {
        return Set.copyOf(declarations.keySet());
    }

    /** Tells whether a type is the program's, and not the library's. */
    public boolean isOwn(String type) {
        return declarations.containsKey(type);
    }

    boolean isOwnInterface(String type) {
        Declaration own = declarations.get(type);
        return own != null && own.isInterface;
    }

    /** Returns the program's class that declares a method for a type, or else the type's nearest library superclass. */
    public String resolve(String type, String method) {
        Declaration own = declarations.get(type);
        return (own == null || own.methods.contains(method)) ? type : resolve(own.superName, method);
    }

    /** Returns a method as the supertype that first declared it spells it. */
    String erasureOf(String type, String method) {
        return withSupertypes(type)
                .flatMap(each -> Stream.ofNullable(declarations.get(each)))
                .flatMap(own -> Stream.ofNullable(own.erasures.get(method)))
                .findFirst()
                .orElse(method);
    }

    /** Tells whether a type is, extends or implements one of the library's. */
    public boolean isSubtype(String type, Class<?> ofLibrary) {
        return withSupertypes(type).flatMap(each -> libraryClass(each).stream()).anyMatch(ofLibrary::isAssignableFrom);
    }

    /** Returns the class of this name, unless it is the program's. */
    Optional<Class<?>> libraryClass(String type) {
        try {
            return isOwn(type)
                    ? Optional.empty()
                    : Optional.of(Class.forName(
                            type.replace('/', '.'), false, getClass().getClassLoader()));
        } catch (ClassNotFoundException | LinkageError missing) {
            return Optional.empty();
        }
    }

    /** Goes no further up than the first of the library's types. */
    private Stream<String> withSupertypes(String type) {
        Declaration own = declarations.get(type);
        Stream<String> direct =
                own == null ? Stream.empty() : Stream.concat(Stream.of(own.superName), own.interfaces.stream());
        return Stream.concat(Stream.of(type), direct.flatMap(this::withSupertypes));
    }
}
