package karst.classroom.junit;

import java.io.Serializable;
import java.util.List;

/**
 * One of the teacher's tests. It is a whole method, however many cases JUnit makes of it, since their number may depend
 * on the student's code.
 *
 * @param name as the student sees it
 * @param points what it is worth
 * @param place where it is declared, such as {@code StackTest.java:12}
 * @param classes the binary name of its class, after those of the classes in which that is {@code @Nested}
 * @param method the method's name
 * @param engine the id of the JUnit engine that runs it
 */
public record TestMethod(String name, double points, String place, List<String> classes, String method, String engine)
        implements Serializable {
    static final String JUPITER = "junit-jupiter";
    static final String VINTAGE = "junit-vintage";
}
