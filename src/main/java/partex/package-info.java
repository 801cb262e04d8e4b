/** Partition Explorer: the entry point, and the engine that the window and the command line share. */
@NullMarked
package partex;

import org.jspecify.annotations.NullMarked;
