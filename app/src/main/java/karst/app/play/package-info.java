/** {@code karst play}, and the options that choose a game. */
@NullMarked
package karst.app.play;

import org.jspecify.annotations.NullMarked;
