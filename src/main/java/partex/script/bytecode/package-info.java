/** Reads the user's compiled classes without running them. */
@NullMarked
package partex.script.bytecode;

import org.jspecify.annotations.NullMarked;
