/** The benchmark of fields of view, beside SquidLib's. */
@NullMarked
package karst.bench.sight;

import org.jspecify.annotations.NullMarked;
