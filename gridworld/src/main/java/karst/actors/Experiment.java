package karst.actors;

import karst.actors.runtime.Run;

/** Lets a program take parameters from {@code karst run --set}, and report figures of its own. */
public final class Experiment {
    private Experiment() {}

    /** Returns a whole-number parameter, or its usual value if it was not set. */
    public static int parameter(String name, int usual) {
        return Run.notebook().read(name).map(Integer::valueOf).orElse(usual);
    }

    /** Returns a parameter that may have a fraction, or its usual value if it was not set. */
    public static double parameter(String name, double usual) {
        return Run.notebook().read(name).map(Double::valueOf).orElse(usual);
    }

    /** Reports a figure, which stands until it is reported again. */
    public static void report(String name, double value) {
        Run.notebook().report(name, value);
    }
}
