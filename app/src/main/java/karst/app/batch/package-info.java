/** Many seeded runs on many threads, with results that do not depend on the threads. */
@NullMarked
package karst.app.batch;

import org.jspecify.annotations.NullMarked;
