/** Rewrites bytecode with ASM: to make runs seeded and stoppable, and to put a map in the place of a grid. */
@NullMarked
package karst.runner.rewrite;

import org.jspecify.annotations.NullMarked;
