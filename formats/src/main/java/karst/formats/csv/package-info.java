/** CSV as spreadsheets save it: its rows and numbers, and maps of 0 and 1. */
@NullMarked
package karst.formats.csv;

import org.jspecify.annotations.NullMarked;
