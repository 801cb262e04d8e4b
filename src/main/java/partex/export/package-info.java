/** What leaves the program: charts as images, tables as CSV, a report page, and a Hadoop project. */
@NullMarked
package partex.export;

import org.jspecify.annotations.NullMarked;
