package partex.ui.common;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import partex.chart.Palette;

/** Light or dark, for controls and charts alike. */
public final class Look {
    public static final String FONT = "Inter";

    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final ObservableValue<Palette> palette = dark.map(isDark -> isDark ? Palette.DARK : Palette.LIGHT);

    public BooleanProperty dark() {
        return dark;
    }

    public ObservableValue<Palette> palette() {
        return palette;
    }

    public void applyTo(Scene scene) {
        for (String weight : List.of("Regular", "Bold")) {
            Font.loadFont(resource("fonts/Inter-" + weight + ".otf"), 13);
        }
        scene.getStylesheets().add(resource("partex.css"));
        dark.subscribe(isDark -> Application.setUserAgentStylesheet(
                (isDark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));
    }

    public static String resource(String name) {
        return requireNonNull(Look.class.getResource("/partex/ui/" + name), name)
                .toExternalForm();
    }

    public static Color color(int argb) {
        return Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, (argb >>> 24) / 255.0);
    }
}
