/**
 * The state behind {@code GameKit}: controls, keys, display settings and fog of war, which windows and pictures obey.
 * Not an API.
 */
@NullMarked
package karst.actors.game;

import org.jspecify.annotations.NullMarked;
