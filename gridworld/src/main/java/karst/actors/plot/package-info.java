/** The window's live plot of populations and reported figures. Not an API. */
@NullMarked
package karst.actors.plot;

import org.jspecify.annotations.NullMarked;
