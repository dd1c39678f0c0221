/** Karst beside its peers: the same work, in the same run, with every answer checked. */
@NullMarked
package karst.bench;

import org.jspecify.annotations.NullMarked;
