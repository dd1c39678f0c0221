/** The images named after occupants' classes, and the bean properties that choose, tint and turn them. Not an API. */
@NullMarked
package karst.actors.art;

import org.jspecify.annotations.NullMarked;
