/** Follows the user's own records through the job. */
@NullMarked
package partex.flow;

import org.jspecify.annotations.NullMarked;
