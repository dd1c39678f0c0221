package karst.runner.process;

import java.io.IOException;
import java.io.Serializable;
import java.util.function.Consumer;

/**
 * A request to a {@link ChildJvm}: usually a record of its inputs. It and its results are copied between the JVMs by
 * serialization, and may hold {@code Path}s, which arrive absolute.
 *
 * @param <R> what it reports: usually a sealed interface of records, which hold none of a program's own objects
 */
public interface ChildTask<R extends Serializable> extends Serializable {
    /**
     * Does the work, in the child. An {@code IOException} or a {@code Refusal} is thrown in the parent as a refusal.
     *
     * @param results may be called on any thread. Once it has returned, the parent gets that result, however the child
     *     ends. Keep each small, since the parent's heap serves every child
     */
    void run(Consumer<R> results) throws IOException, InterruptedException;
}
