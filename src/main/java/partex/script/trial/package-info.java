/** Runs the user's classes in a worker JVM, under watch. */
@NullMarked
package partex.script.trial;

import org.jspecify.annotations.NullMarked;
