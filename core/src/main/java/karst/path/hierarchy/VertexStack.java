package karst.path.hierarchy;

import java.util.Arrays;

/** A stack of vertices, each with the weight of an arc, that is filled again and again without allocating. */
final class VertexStack {
    private static final int FIRST_CAPACITY = 32;

    private Front[] fronts = new Front[FIRST_CAPACITY];
    private int[] levels = new int[FIRST_CAPACITY];
    private double[] weights = new double[FIRST_CAPACITY];
    private int count;

    int count() {
        return count;
    }

    Front front(int index) {
        return fronts[index];
    }

    int level(int index) {
        return levels[index];
    }

    double weight(int index) {
        return weights[index];
    }

    void setWeight(int index, double weight) {
        weights[index] = weight;
    }

    /** Takes a level, and the front that has it as its own. */
    void push(Front front, int level, double weight) {
        if (count == levels.length) {
            fronts = Arrays.copyOf(fronts, 2 * count);
            levels = Arrays.copyOf(levels, 2 * count);
            weights = Arrays.copyOf(weights, 2 * count);
        }
        fronts[count] = front;
        levels[count] = level;
        weights[count++] = weight;
    }

    void pop() {
        count--;
    }

    void clear() {
        count = 0;
    }
}
