/** The built-in ways from a key to a reducer: each makes a partitioner, and explains it. */
@NullMarked
package partex.strategy;

import org.jspecify.annotations.NullMarked;
