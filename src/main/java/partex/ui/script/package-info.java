/** The editor for scripted partitioners. */
@NullMarked
package partex.ui.script;

import org.jspecify.annotations.NullMarked;
