/** The window. Each feature is a package with an FXML view, a controller that binds it, and a model. */
@NullMarked
package partex.ui;

import org.jspecify.annotations.NullMarked;
