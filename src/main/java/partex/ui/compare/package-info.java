/** Strategies against reducer counts, and any two settings or runs side by side. */
@NullMarked
package partex.ui.compare;

import org.jspecify.annotations.NullMarked;
