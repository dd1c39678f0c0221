/** Finds a user's sources and compiles them in memory. Start at {@link karst.runner.compile.ProgramCompiler}. */
@NullMarked
package karst.runner.compile;

import org.jspecify.annotations.NullMarked;
