/** What Karst adds to GridWorld. */
@NullMarked
package karst.actors;

import org.jspecify.annotations.NullMarked;
