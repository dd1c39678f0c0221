/**
 * The Swing window on a world. A {@code WorldThread} alone runs the program's code, and publishes snapshots for Swing's
 * thread to paint. Not an API.
 */
@NullMarked
package karst.actors.window;

import org.jspecify.annotations.NullMarked;
