/** What is done once on a machine, when the program is built or installed there. */
@NullMarked
package partex.install;

import org.jspecify.annotations.NullMarked;
