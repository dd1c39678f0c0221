package karst.runner.compile;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/**
 * A file manager that offers javac sources by the classes that they declare, wherever they lie, and keeps the class
 * files in memory.
 */
final class InMemoryFileManager extends ForwardingJavaFileManager<JavaFileManager> {
    private final List<SourceOutline> offered;
    private final Map<String, byte[]> classes = new HashMap<>();

    /** Where two files declare one class, the earlier is offered. */
    InMemoryFileManager(JavaFileManager library, List<SourceOutline> offered) {
        super(library);
        this.offered = offered;
    }

    /** Returns the compiled classes, by binary name. */
    Map<String, byte[]> classes() {
        return classes;
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.SOURCE_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        Map<String, JavaFileObject> files = new LinkedHashMap<>();
        for (SourceOutline outline : offered) {
            if (outline.packageName().equals(packageName) && kinds.contains(JavaFileObject.Kind.SOURCE)) {
                outline.classes().forEach(name -> files.putIfAbsent(name, new Declaration(outline.file(), name)));
            }
        }
        return files.values();
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Declaration declaration ? declaration.className : super.inferBinaryName(location, file);
    }

    @Override
    public boolean isSameFile(FileObject one, FileObject other) {
        return one.toUri().equals(other.toUri());
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(URI.create("class:/"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        classes.put(className, toByteArray());
                    }
                };
            }
        };
    }

    /** A file as the home of one of its classes. */
    private static final class Declaration extends SourceFile {
        private static final long serialVersionUID = 1L;

        private final String className;

        Declaration(SourceFile file, String className) {
            super(file.path(), file.text());
            this.className = className;
        }
    }
}
