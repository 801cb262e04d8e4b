/** Runs, past and present: predicted beside observed, counters, files and the job's log. */
@NullMarked
package partex.ui.output;

import org.jspecify.annotations.NullMarked;
