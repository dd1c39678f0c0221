/** The batch runner: many seeded runs on many threads, with results that do not depend on the threads. */
@NullMarked
package karst.classroom.batch;

import org.jspecify.annotations.NullMarked;
