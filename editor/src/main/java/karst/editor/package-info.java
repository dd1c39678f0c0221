/**
 * The map editor, which {@link karst.editor.MapEditor} opens. Each package uses only those after it: {@code window},
 * {@code tools} or {@code paint}, {@code model}, {@code search}, {@code document}.
 *
 * <p>All of it runs on Swing's thread, where searches advance in short slices between events, so a read never meets a
 * write. Other threads work on a copy, or behind a modal dialog.
 */
@NullMarked
package karst.editor;

import org.jspecify.annotations.NullMarked;
