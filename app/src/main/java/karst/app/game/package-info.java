/** What the game's front ends share: the options, a sitting at the keyboard, and the words. */
@NullMarked
package karst.app.game;

import org.jspecify.annotations.NullMarked;
