/** {@code karst web}: builds the game's site, and serves it or writes it out. */
@NullMarked
package karst.app.web;

import org.jspecify.annotations.NullMarked;
