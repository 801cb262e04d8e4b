package partex.ui.settings;

import javafx.scene.layout.VBox;
import partex.ui.session.Workspace;

/** The user's jars, and the classes to take from them. */
final class JarEditor extends VBox {
    JarEditor(Workspace workspace, Editors editors) {
        super(6);
    }
}
