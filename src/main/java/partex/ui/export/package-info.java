/** The Export menu. */
@NullMarked
package partex.ui.export;

import org.jspecify.annotations.NullMarked;
