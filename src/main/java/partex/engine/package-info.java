/** The one door through which the window and the command line preview and run experiments. */
@NullMarked
package partex.engine;

import org.jspecify.annotations.NullMarked;
