/** What the map formats share: the interfaces that they implement, the data that they exchange, and rows of cells. */
@NullMarked
package karst.formats.map;

import org.jspecify.annotations.NullMarked;
