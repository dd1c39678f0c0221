/**
 * The map editor. {@link karst.app.edit.Editor} and what it holds know nothing of screens. All of it lives on Swing's
 * thread, where searches run in short slices between events, so a read never meets a write.
 */
@NullMarked
package karst.app.edit;

import org.jspecify.annotations.NullMarked;
