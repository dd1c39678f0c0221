/** What the library shares with whoever runs a program: chance, the stage, and who is acting. Not an API. */
@NullMarked
package karst.actors.runtime;

import org.jspecify.annotations.NullMarked;
