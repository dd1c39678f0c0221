/** Who holds how much of a memory budget. */
@NullMarked
package karst.memory.ledger;

import org.jspecify.annotations.NullMarked;
