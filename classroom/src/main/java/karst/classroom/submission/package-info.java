/** Turns what students hand in into programs: finds and unzips their files, and compiles them with a runner. */
@NullMarked
package karst.classroom.submission;

import org.jspecify.annotations.NullMarked;
