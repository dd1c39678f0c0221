/** Child processes that end with Karst, and child JVMs that take typed tasks and stream back their results. */
@NullMarked
package karst.runner.process;

import org.jspecify.annotations.NullMarked;
