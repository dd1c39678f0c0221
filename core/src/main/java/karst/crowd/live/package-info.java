/** A crowd that runs a tick at a time, while its goals and its maze change. */
@NullMarked
package karst.crowd.live;

import org.jspecify.annotations.NullMarked;
