/**
 * Rendering, for the window and for files: the world's thread takes a {@link karst.actors.scene.GridSnapshot}, and any
 * thread paints it. Not an API.
 */
@NullMarked
package karst.actors.scene;

import org.jspecify.annotations.NullMarked;
