/** The Swing window: the canvas, the actions of its menus and bars, and its dialogs. */
@NullMarked
package karst.editor.window;

import org.jspecify.annotations.NullMarked;
