/** The first screen, and the ways to get records that are not in a file yet. */
@NullMarked
package partex.ui.start;

import org.jspecify.annotations.NullMarked;
