/**
 * Maps of the Tiled editor. A map is read in three steps:
 *
 * <ol>
 *   <li>{@code TiledParser} makes one model of it, from XML or JSON, and {@code LinkedFiles} adds its external
 *       tilesets and templates.
 *   <li>{@code WallRule} decides which tiles and objects are walls, by the words in {@code TiledConventions}.
 *   <li>{@code TiledMazeBuilder} lays those walls, and the tiles' costs, on a grid.
 * </ol>
 */
@NullMarked
package karst.formats.tiled;

import org.jspecify.annotations.NullMarked;
