/** The right panel: why the picture looks as it does, and what would change it. */
@NullMarked
package partex.ui.findings;

import org.jspecify.annotations.NullMarked;
