/** Whole plans: a first one by LaCAM, and cheaper ones by large neighbourhood search. */
@NullMarked
package karst.crowd.plan;

import org.jspecify.annotations.NullMarked;
