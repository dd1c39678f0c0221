/** Reports on a class: the table, the gradebook's import, Gradescope's results, and the pages of feedback. */
@NullMarked
package karst.classroom.report;

import org.jspecify.annotations.NullMarked;
