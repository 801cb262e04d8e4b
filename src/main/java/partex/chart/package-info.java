/** Charts as lists of plain shapes, laid out once for the window, images and reports alike. */
@NullMarked
package partex.chart;

import org.jspecify.annotations.NullMarked;
