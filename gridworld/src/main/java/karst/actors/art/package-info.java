/** Occupants' pictures and properties. Not an API. */
@NullMarked
package karst.actors.art;

import org.jspecify.annotations.NullMarked;
