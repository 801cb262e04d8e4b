/** The input as a table, with each guess about its format and the records that were rejected. */
@NullMarked
package partex.ui.records;

import org.jspecify.annotations.NullMarked;
