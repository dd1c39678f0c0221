/** The one loader of users' code: it compiles a program once, and gives each run fresh, rewritten classes. */
@NullMarked
package karst.app.loader;

import org.jspecify.annotations.NullMarked;
