/**
 * The searches that the editor shows: their ends and options, the sliced search for a route, the race of three
 * algorithms, and flow fields.
 */
@NullMarked
package karst.editor.search;

import org.jspecify.annotations.NullMarked;
