/** Passes over the records: on all cores into a key profile, or in order to find lines. */
@NullMarked
package partex.scan;

import org.jspecify.annotations.NullMarked;
