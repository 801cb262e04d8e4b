/** The window: its frame here, and a package for each feature. */
@NullMarked
package partex.ui;

import org.jspecify.annotations.NullMarked;
