package karst.classroom.grade;

import java.io.Serializable;
import java.util.List;

/**
 * What a student needs to see beyond a grade's remarks.
 *
 * @param compileErrors each as javac words it, with its place
 * @param output the start of what the runner's program printed
 */
record Evidence(List<String> compileErrors, String output) implements Serializable {
    static final Evidence NONE = new Evidence(List.of(), "");
}
