package partex.ui.common;

import javafx.scene.control.Label;

/** A label that wraps, and takes the height it needs instead of ending in an ellipsis. */
public final class Paragraph extends Label {
    public Paragraph() {
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
    }

    public Paragraph(String text, String... styleClasses) {
        this();
        setText(text);
        getStyleClass().addAll(styleClasses);
    }
}
