/** From a record to the pairs that a mapper emits: expressions, filters, sums and bins. */
@NullMarked
package partex.job.key;

import org.jspecify.annotations.NullMarked;
