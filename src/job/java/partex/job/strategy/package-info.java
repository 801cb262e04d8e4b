/** The partitioners that Hadoop does not bring itself. */
@NullMarked
package partex.job.strategy;

import org.jspecify.annotations.NullMarked;
