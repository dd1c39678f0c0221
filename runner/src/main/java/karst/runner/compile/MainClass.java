package karst.runner.compile;

import java.io.Serializable;
import java.util.List;
import karst.text.Refusal;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * A class that a program can start from.
 *
 * @param name its binary name
 * @param source where it is declared
 */
public record MainClass(String name, SourceOutline source) implements Serializable {

    /** Returns all that some files declare. */
    public static List<MainClass> in(List<SourceOutline> sources) {
        return sources.stream()
                .flatMap(source -> source.mains().stream().map(main -> new MainClass(main.name(), source)))
                .toList();
    }

    /** Picks the one that the user named, with or without its package, or else the only one. Classic ones go first. */
    public static MainClass choose(List<MainClass> all, @Nullable String wanted) {
        boolean anyIsClassic = all.stream().anyMatch(MainClass::isClassic);
        List<MainClass> exact =
                all.stream().filter(main -> main.name.equals(wanted)).toList();
        List<MainClass> fitting = exact.isEmpty()
                ? all.stream()
                        .filter(main -> wanted == null ? (main.isClassic() || !anyIsClassic) : main.isCalled(wanted))
                        .toList()
                : exact;
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        if (wanted != null && fitting.isEmpty()) {
            throw new Refusal(
                    "--main " + Texts.quoted(wanted) + " is not a class with a main method; choose " + namesOf(all));
        }
        if (fitting.stream().map(MainClass::name).distinct().count() < fitting.size()) {
            List<String> files =
                    fitting.stream().map(main -> main.source.file().getName()).toList();
            throw new Refusal("there are several programs here; run " + Texts.listed(files, "or"));
        }
        throw new Refusal("several classes have a main method; give --main with " + namesOf(fitting));
    }

    private boolean isClassic() {
        return source.mains().contains(new SourceOutline.Main(name, true));
    }

    private boolean isCalled(String wanted) {
        return ("." + spelled()).endsWith("." + wanted.replaceFirst("\\.java$", ""));
    }

    private String spelled() {
        return name.replace('$', '.');
    }

    private static String namesOf(List<MainClass> mains) {
        return Texts.listed(mains.stream().map(MainClass::spelled).distinct().toList(), "or");
    }
}
