/** What every view needs: background work, dialogs, the look, and a canvas for charts. */
@NullMarked
package partex.ui.common;

import org.jspecify.annotations.NullMarked;
