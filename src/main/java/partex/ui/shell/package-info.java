/** The frame of the window: menus, status bar, and the places of the features. */
@NullMarked
package partex.ui.shell;

import org.jspecify.annotations.NullMarked;
