/**
 * Draws maps, routes and flow fields. {@link karst.view.map.MapPictures} makes the pictures that commands save, and
 * {@link karst.view.map.RoutePainter} draws routes both there and in the editor.
 */
@NullMarked
package karst.view.map;

import org.jspecify.annotations.NullMarked;
