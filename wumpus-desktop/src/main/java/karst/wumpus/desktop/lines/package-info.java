/** The front end for pipes, screen readers and programs: a line in, and sentences or JSON out. */
@NullMarked
package karst.wumpus.desktop.lines;

import org.jspecify.annotations.NullMarked;
