/**
 * The state of one run of a program, which the library shares with its runner: random numbers, parameters, the
 * substituted map, and whose turn it is. Not an API.
 */
@NullMarked
package karst.actors.runtime;

import org.jspecify.annotations.NullMarked;
