/** What a step is: the neighbours of a cell, corners, wrap-around and links, and the heuristics that go with them. */
@NullMarked
package karst.path.step;

import org.jspecify.annotations.NullMarked;
