package karst.actors;

import karst.actors.runtime.ParameterType;
import karst.actors.runtime.RunContext;

/**
 * Lets a program take parameters from {@code karst run --set}, and report figures of its own.
 *
 * <pre>{@code
 * int wolves = Experiment.parameter("wolves", 20);   // karst run ... --set wolves=10,20,40
 * Experiment.report("hunger", total / wolves);       // a column of the experiment's file
 * }</pre>
 *
 * <p>The usual value gives a parameter its type, so write {@code 1.0} for one that may have a fraction. Each run has
 * parameters and figures of its own, which any of its threads may use. A program that {@code karst run} did not start
 * gets the usual values.
 *
 * <p>Every method throws {@link IllegalArgumentException} for a name that is blank. So does {@code parameter} for a
 * value that was set and is not of its type.
 */
public final class Experiment {
    private Experiment() {}

    /** Returns a whole-number parameter, or its usual value if it was not set. */
    public static int parameter(String name, int usual) {
        return (Integer) read(name, ParameterType.WHOLE, usual);
    }

    /** Returns a parameter that may have a fraction, or its usual value if it was not set. */
    public static double parameter(String name, double usual) {
        return (Double) read(name, ParameterType.NUMBER, usual);
    }

    /** Returns a parameter that is set to {@code true} or {@code false}, or its usual value if it was not set. */
    public static boolean parameter(String name, boolean usual) {
        return (Boolean) read(name, ParameterType.TRUTH, usual);
    }

    /** Returns a parameter as it was typed, or its usual value if it was not set. */
    public static String parameter(String name, String usual) {
        return (String) read(name, ParameterType.TEXT, usual);
    }

    /**
     * Reports a figure, which stands until it is reported again. An experiment notes every figure before the first step
     * and after each. One that is NaN or infinite counts as missing.
     */
    public static void report(String name, double value) {
        RunContext.experimentData().report(checked(name), value);
    }

    private static Object read(String name, ParameterType type, Object usual) {
        return RunContext.experimentData().read(checked(name), type).orElse(usual);
    }

    private static String checked(String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("a parameter or a figure needs a name that is not blank");
        }
        return name;
    }
}
