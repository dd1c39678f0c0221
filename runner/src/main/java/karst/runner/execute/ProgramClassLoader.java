package karst.runner.execute;

import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import karst.actors.runtime.RunContext;
import karst.runner.rewrite.GridRedirector;
import org.jspecify.annotations.Nullable;

/** The class loader of one run, so that static fields start afresh and each class can tell whose it is. */
final class ProgramClassLoader extends ClassLoader {
    private final Program program;
    private final Execution execution;

    ProgramClassLoader(Program program, Execution execution) {
        super(ProgramClassLoader.class.getClassLoader());
        this.program = program;
        this.execution = execution;
    }

    Program program() {
        return program;
    }

    Execution execution() {
        return execution;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = program.classNamed(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        byte[] code = RunContext.setup().map() == null ? bytes : GridRedirector.rewrite(bytes, program.hierarchy());
        return defineClass(name, code, 0, code.length);
    }

    @Override
    protected @Nullable URL findResource(String name) {
        Optional<Path> file = program.resources().find(name);
        file.ifPresent(program::noteUse);
        return file.map(ProgramClassLoader::urlOf).orElse(null);
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
        URL found = findResource(name);
        return Collections.enumeration(found == null ? List.of() : List.of(found));
    }

    private static URL urlOf(Path file) {
        try {
            return file.toUri().toURL();
        } catch (MalformedURLException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
