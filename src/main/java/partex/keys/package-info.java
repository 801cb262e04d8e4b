/** Counting keys, and the table that results: flat arrays, with no object for each key. */
@NullMarked
package partex.keys;

import org.jspecify.annotations.NullMarked;
