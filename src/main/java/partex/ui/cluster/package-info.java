/** Chooses where jobs run, and looks into a cluster: its connection, its files and its finished jobs. */
@NullMarked
package partex.ui.cluster;

import org.jspecify.annotations.NullMarked;
