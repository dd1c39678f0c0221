/** The flow fields that tracking critters share, and the index of actors that they are built from. Not an API. */
@NullMarked
package karst.actors.tracking;

import org.jspecify.annotations.NullMarked;
