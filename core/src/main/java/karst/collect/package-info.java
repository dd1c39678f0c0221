/** Stand-ins for collection methods that Android API 26 lacks. Not exported: they are no part of the API. */
@NullMarked
package karst.collect;

import org.jspecify.annotations.NullMarked;
