/** How a bounded grid holds its occupants, and when it may skip the contract's slow way. Not an API. */
@NullMarked
package karst.actors.store;

import org.jspecify.annotations.NullMarked;
