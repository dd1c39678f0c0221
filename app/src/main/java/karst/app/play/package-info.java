/** {@code karst play}: chooses a front end and deals the cave. */
@NullMarked
package karst.app.play;

import org.jspecify.annotations.NullMarked;
