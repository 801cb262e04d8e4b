/** Runs jobs on YARN and reads HDFS, through Hadoop's own client. */
@NullMarked
package partex.run.cluster;

import org.jspecify.annotations.NullMarked;
