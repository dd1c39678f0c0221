/** The values of {@code --set}, and the checks that a program reads them. */
@NullMarked
package karst.runner.parameters;

import org.jspecify.annotations.NullMarked;
