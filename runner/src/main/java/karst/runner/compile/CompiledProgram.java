package karst.runner.compile;

import java.io.Serializable;
import java.util.Map;

/**
 * The compiler's output for one program, before any rewriting.
 *
 * @param mainClass the binary name of the class to start from
 * @param classes the class files, by binary name
 * @param resources where its pictures and other files are found
 */
public record CompiledProgram(String mainClass, Map<String, byte[]> classes, ResourcePath resources)
        implements Serializable {}
