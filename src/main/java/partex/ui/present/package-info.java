/** The experiment on a projector: full screen, large type, arrow keys. */
@NullMarked
package partex.ui.present;

import org.jspecify.annotations.NullMarked;
