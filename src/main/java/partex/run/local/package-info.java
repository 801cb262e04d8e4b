/** Hadoop's LocalJobRunner in a worker JVM, with no native code and nothing left behind. */
@NullMarked
package partex.run.local;

import org.jspecify.annotations.NullMarked;
