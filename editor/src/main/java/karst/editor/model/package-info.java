/** The editor's state, which joins a document to its searches, and the text that describes it. It uses no Swing. */
@NullMarked
package karst.editor.model;

import org.jspecify.annotations.NullMarked;
