/** The main picture: a bar for each reducer or bin, and the keys and lines behind it. */
@NullMarked
package partex.ui.chart;

import org.jspecify.annotations.NullMarked;
