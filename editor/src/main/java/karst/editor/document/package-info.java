/** The map being edited: its cells and costs, their undo history, and its file. */
@NullMarked
package karst.editor.document;

import org.jspecify.annotations.NullMarked;
