/** What runs inside Hadoop tasks: Java 8, shipped to clusters, and unaware of the rest of the program. */
@NullMarked
package partex.job;

import org.jspecify.annotations.NullMarked;
