package karst.classroom.junit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;

/**
 * The annotations of a class or method as JUnit 5 sees them: its own, those repeated inside them, and those that
 * annotate them. Types go by their qualified names.
 */
final class Annotations {
    private final List<AnnotationMirror> all = new ArrayList<>();
    private final Set<Element> expanded = new HashSet<>();

    Annotations(Element element) {
        element.getAnnotationMirrors().forEach(this::add);
    }

    private void add(AnnotationMirror annotation) {
        all.add(annotation);
        for (AnnotationValue value : annotation.getElementValues().values()) {
            if (value.getValue() instanceof List<?> items) {
                for (Object item : items) {
                    if (((AnnotationValue) item).getValue() instanceof AnnotationMirror repeated) {
                        add(repeated);
                    }
                }
            }
        }
        Element type = annotation.getAnnotationType().asElement();
        if (expanded.add(type)) {
            type.getAnnotationMirrors().forEach(this::add);
        }
    }

    boolean has(String type) {
        return all.stream().anyMatch(annotation -> isOf(type, annotation));
    }

    /** Returns the text of each annotation of a type that has one element. */
    List<String> textsOf(String type) {
        return all.stream()
                .filter(annotation -> isOf(type, annotation))
                .flatMap(annotation -> annotation.getElementValues().values().stream())
                .map(value -> String.valueOf(value.getValue()))
                .toList();
    }

    private static boolean isOf(String type, AnnotationMirror annotation) {
        return annotation.getAnnotationType().asElement().toString().equals(type);
    }
}
