/**
 * Runs a compiled program in this JVM. Each run has its own class loader, threads, random numbers and output, and can
 * be cancelled.
 */
@NullMarked
package karst.runner.execute;

import org.jspecify.annotations.NullMarked;
