/** The one description of a job, which the window edits, the command line parses and a file stores. */
@NullMarked
package partex.experiment;

import org.jspecify.annotations.NullMarked;
