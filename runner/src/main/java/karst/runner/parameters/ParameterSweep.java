package karst.runner.parameters;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import karst.actors.runtime.ExperimentData.Question;
import karst.text.Refusal;
import karst.text.Texts;

/**
 * A parameter sweep: the values of every {@code --set}, and their combinations, in which the last parameter changes
 * fastest.
 */
public final class ParameterSweep {
    private static final int MOST_COMBINATIONS = 100_000;
    private static final int MOST_NAMES_TOLD = 20;

    private final Map<String, List<String>> values = new LinkedHashMap<>();
    private final int combinations;

    /** Reads texts such as {@code wolves=10,20}, or refuses them. */
    public ParameterSweep(List<String> settings) {
        long product = 1;
        for (String setting : settings) {
            product *= add(setting);
            if (product > MOST_COMBINATIONS) {
                throw new Refusal("--set makes more than " + MOST_COMBINATIONS + " combinations; split the sweep");
            }
        }
        combinations = (int) product;
    }

    private int add(String setting) {
        String subject = "--set " + Texts.quoted(setting);
        String[] sides = setting.split("=", 2);
        String name = sides[0].strip();
        if (sides.length < 2 || name.isEmpty()) {
            throw new Refusal(subject + " is not NAME=VALUE or NAME=VALUE,VALUE,..., such as wolves=10,20");
        }
        List<String> listed =
                Stream.of(sides[1].split(",", -1)).map(String::strip).toList();
        Set<String> seen = new HashSet<>();
        for (String value : listed) {
            if (value.isEmpty()) {
                throw new Refusal(subject + " has an empty value");
            }
            if (!seen.add(value)) {
                throw new Refusal(subject + " has " + Texts.quoted(value)
                        + " twice; commas part the values, and a fraction has a point, as in 0.5");
            }
        }
        if (values.put(name, listed) != null) {
            throw new Refusal("--set names " + Texts.quoted(name) + " twice; list its values once, with commas");
        }
        return listed.size();
    }

    /** Returns the names of the parameters, in the order given. */
    public List<String> names() {
        return List.copyOf(values.keySet());
    }

    /** Returns how many combinations there are: at least one. */
    public int combinations() {
        return combinations;
    }

    /** Returns the value of each parameter, in the order of the names. */
    public Map<String, String> combination(int index) {
        Map<String, String> chosen = new LinkedHashMap<>();
        int stride = combinations;
        for (Map.Entry<String, List<String>> parameter : values.entrySet()) {
            List<String> listed = parameter.getValue();
            stride /= listed.size();
            chosen.put(parameter.getKey(), listed.get(index / stride % listed.size()));
        }
        return chosen;
    }

    /** Refuses any value, whichever run it is for, that is not of the type that the program has asked for. */
    public void checkValues(Collection<Question> asked) {
        for (Question question : asked) {
            for (String value : values.getOrDefault(question.name(), List.of())) {
                if (question.type().parse(value).isEmpty()) {
                    throw new Refusal(question.type().complaint(question.name(), Texts.asLabel(value)));
                }
            }
        }
    }

    /** Refuses, before any run, a parameter that the program's code shows it can never read. */
    public void checkNames(ParameterNames names) {
        if (names.isComplete()) {
            notAmong(names.constants()).ifPresent(ParameterSweep::refuse);
        }
    }

    /** Refuses a parameter that is not among those asked for. */
    public void checkRead(Collection<Question> asked) {
        unread(asked).ifPresent(ParameterSweep::refuse);
    }

    /** Returns the complaint that a parameter is not among those asked for, if one is not. */
    public Optional<String> unread(Collection<Question> asked) {
        return notAmong(asked.stream().map(Question::name).distinct().toList());
    }

    /** Returns a warning of a parameter that is neither asked for so far, nor written out in the program. */
    public Optional<String> unreadSoFar(Collection<Question> asked, ParameterNames names) {
        return notAmong(Stream.concat(asked.stream().map(Question::name), names.constants().stream())
                        .distinct()
                        .toList())
                .map(complaint -> "so far, " + complaint);
    }

    private static void refuse(String complaint) {
        throw new Refusal(complaint);
    }

    private Optional<String> notAmong(List<String> read) {
        return values.keySet().stream()
                .filter(name -> !read.contains(name))
                .findFirst()
                .map(name -> "--set " + Texts.quoted(name) + " is not read by the program, which reads " + told(read));
    }

    private static String told(List<String> names) {
        return names.isEmpty()
                ? "no parameter; see Experiment.parameter"
                : Texts.listed(names, MOST_NAMES_TOLD, Texts::asLabel, "and");
    }
}
