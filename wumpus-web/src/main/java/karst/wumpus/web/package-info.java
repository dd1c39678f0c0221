/** The game in a browser: what the page's worker calls, compiled to WebAssembly. It is not an API. */
@NullMarked
package karst.wumpus.web;

import org.jspecify.annotations.NullMarked;
