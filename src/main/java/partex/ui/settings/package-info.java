/** The left panel: what the user chose. Each control writes to the experiment, and follows it. */
@NullMarked
package partex.ui.settings;

import org.jspecify.annotations.NullMarked;
