/** Runs a query: filters its goals, picks an engine, and keeps slices and caches right through edits. */
@NullMarked
package karst.path.query;

import org.jspecify.annotations.NullMarked;
