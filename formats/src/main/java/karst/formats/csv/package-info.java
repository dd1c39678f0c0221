/** CSV as spreadsheets save it: its rows and numbers, and the writing of maps as 0 and 1. */
@NullMarked
package karst.formats.csv;

import org.jspecify.annotations.NullMarked;
