/** {@code karst run} and its options, for one run, an experiment or a class. */
@NullMarked
package karst.app.run;

import org.jspecify.annotations.NullMarked;
