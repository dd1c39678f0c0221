/** What a program has asked of {@code GameKit}, for its windows and pictures to obey. Not an API. */
@NullMarked
package karst.actors.game;

import org.jspecify.annotations.NullMarked;
