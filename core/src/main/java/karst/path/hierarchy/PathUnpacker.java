package karst.path.hierarchy;

/**
 * Turns a route of arcs into a {@link StepTrail}, by replacing each arc that cannot be walked with the lower triangle
 * that has its weight. One instance serves route after route, on one thread at a time.
 */
final class PathUnpacker {
    final StepTrail trail;
    private final EliminationTree tree;

    /** The vertices still to come, the next one on top, each with the weight of the arc that leads to it. */
    private final VertexStack ahead = new VertexStack();

    // The vertex that the trail has come to.
    private Front front;
    private int level;

    /** Takes any front of the tree. */
    PathUnpacker(ContractionHierarchy hierarchy, Front any) {
        this.tree = hierarchy.tree;
        this.trail = new StepTrail(tree.vertices, hierarchy.edges);
        this.front = any;
    }

    void begin(Front startFront, int startLevel) {
        front = startFront;
        level = startLevel;
        trail.begin(tree.cellOf(front, level));
    }

    /** Goes on along an arc of some weight. */
    void goTo(Front nextFront, int nextLevel, double arcWeight) {
        ahead.push(nextFront, nextLevel, arcWeight);
        while (ahead.count() > 0) {
            int top = ahead.count() - 1;
            if (trail.goTo(tree.cellOf(ahead.front(top), ahead.level(top)), ahead.weight(top))) {
                front = ahead.front(top);
                level = ahead.level(top);
                ahead.pop();
            } else if (!split(level > ahead.level(top) ? front : ahead.front(top), top)) {
                throw new IllegalStateException("the maze or its costs were written to during a query");
            }
        }
    }

    /** Pushes the lowest vertex of the triangle behind the next arc, and tells whether a subtree holds it. */
    private boolean split(Front subtree, int top) {
        int from = subtree.positionOf(level);
        int to = from < 0 ? -1 : subtree.positionOf(ahead.level(top));
        if (to < 0) {
            return false;
        }
        double[] weights = subtree.weights;
        double weight = ahead.weight(top);
        int down = subtree.column(from) + subtree.downward();
        int up = subtree.column(to);
        for (int own = subtree.firstBelow(Math.max(from, to)); own < subtree.size; own++) {
            if (weights[down + own] + weights[up + own] == weight) {
                ahead.setWeight(top, weights[up + own]);
                ahead.push(subtree, subtree.base + own, weights[down + own]);
                return true;
            }
        }
        Front child = subtree.firstChild;
        while (child != null && !split(child, top)) {
            child = child.nextSibling;
        }
        return child != null;
    }
}
