package karst.path.grid;

/** A long job that can be done a slice at a time, on one thread at a time. */
public interface SlicedWork {

    /**
     * Works for about so many steps, and tells whether the job has ended. A step takes about as long as a search takes
     * to expand a cell. Steps are counted and never timed, so the same calls always do the same.
     */
    boolean advance(int steps);
}
