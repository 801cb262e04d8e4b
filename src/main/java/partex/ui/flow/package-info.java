/** The shuffle in motion. */
@NullMarked
package partex.ui.flow;

import org.jspecify.annotations.NullMarked;
