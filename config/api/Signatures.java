import static karst.shaded.asm.Opcodes.ACC_PROTECTED;
import static karst.shaded.asm.Opcodes.ACC_PUBLIC;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import karst.shaded.asm.ClassReader;
import karst.shaded.asm.ClassWriter;
import karst.shaded.asm.tree.ClassNode;

/** Writes a jar of what a module exports to everyone, without its code. The same API gives the same bytes. */
public final class Signatures {
    private final Path classes;
    private final SortedMap<String, byte[]> kept = new TreeMap<>();

    private Signatures(Path classes) {
        this.classes = classes;
    }

    public static void main(String[] modules) throws IOException {
        for (String module : modules) {
            Signatures api = new Signatures(Path.of(module, "target", "classes"));
            api.keepExports();
            api.write(Path.of("config", "api", "karst-" + module + ".jar"));
            System.out.println(module + ": " + api.kept.size() + " types");
        }
    }

    private void keepExports() throws IOException {
        ByteBuffer module = ByteBuffer.wrap(Files.readAllBytes(classes.resolve("module-info.class")));
        for (ModuleDescriptor.Exports export : ModuleDescriptor.read(module).exports()) {
            if (!export.isQualified()) {
                keepPackage(classes.resolve(export.source().replace('.', '/')));
            }
        }
    }

    private void keepPackage(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
                ClassNode type = read(file);
                if (isReachable(type)) {
                    keep(type);
                }
            }
        }
    }

    private boolean isReachable(ClassNode type) throws IOException {
        int nesting = type.name.lastIndexOf('$');
        return isVisible(type.access) && (nesting < 0 || isReachable(read(fileOf(type.name.substring(0, nesting)))));
    }

    /** Keeps hidden supertypes too, since users can call what is inherited from them. */
    private void keep(ClassNode type) throws IOException {
        type.fields.removeIf(field -> !isVisible(field.access));
        type.methods.removeIf(method -> !isVisible(method.access));
        type.innerClasses.removeIf(inner -> !inner.name.equals(type.name));
        type.nestMembers = null;
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        kept.put(type.name, writer.toByteArray());
        for (String parent : Stream.concat(Stream.of(type.superName), type.interfaces.stream()).toList()) {
            if (Files.exists(fileOf(parent))) {
                keep(read(fileOf(parent)));
            }
        }
    }

    private void write(Path jar) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> type : kept.entrySet()) {
                ZipEntry entry = new ZipEntry(type.getKey() + ".class");
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                out.putNextEntry(entry);
                out.write(type.getValue());
            }
        }
    }

    private Path fileOf(String type) {
        return classes.resolve(type + ".class");
    }

    private static ClassNode read(Path file) throws IOException {
        ClassNode type = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        return type;
    }

    private static boolean isVisible(int access) {
        return (access & (ACC_PUBLIC | ACC_PROTECTED)) != 0;
    }
}
