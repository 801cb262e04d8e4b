/** The command line: one class for each command, and the text and JSON that they print. */
@NullMarked
package partex.cli;

import org.jspecify.annotations.NullMarked;
