/** {@code karst run}: compiles a GridWorld program and runs it. */
@NullMarked
package karst.app.run;

import org.jspecify.annotations.NullMarked;
