/** Proving a preview with a real MapReduce job: the job's wiring, what it observed, and the comparison. */
@NullMarked
package partex.run;

import org.jspecify.annotations.NullMarked;
