/** A second JVM for code that may loop, exit or exhaust memory: users' own, and Hadoop's local runner. */
@NullMarked
package partex.worker;

import org.jspecify.annotations.NullMarked;
