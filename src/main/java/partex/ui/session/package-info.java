/** The state that all views share: the experiment, its preview, the selection and the runs. No controls. */
@NullMarked
package partex.ui.session;

import org.jspecify.annotations.NullMarked;
