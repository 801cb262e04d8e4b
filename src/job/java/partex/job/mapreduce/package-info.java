/** The Hadoop job: input format, mappers, reducers and the tallies they leave behind. */
@NullMarked
package partex.job.mapreduce;

import org.jspecify.annotations.NullMarked;
