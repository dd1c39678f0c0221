/** Classes that the build links libraries against when it packs them into {@code karst.jar}. */
@NullMarked
package karst.app.shade;

import org.jspecify.annotations.NullMarked;
