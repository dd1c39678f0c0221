/** The drawing tools, and the controller that turns mouse gestures into edits. */
@NullMarked
package karst.editor.tools;

import org.jspecify.annotations.NullMarked;
