package partex.ui.compare;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import partex.ui.session.Workspace;

/** The heat map of strategies and reducer counts, and the side-by-side view. */
public final class ComparePage extends TabPane {
    public ComparePage(Workspace workspace, Pins pins, ObservableValue<Boolean> inView) {
        Tab heat = new Tab("Strategies and reducer counts");
        Tab sides = new Tab("Side by side");
        heat.setContent(new HeatView(
                workspace, inView.flatMap(shown -> heat.selectedProperty().map(selected -> shown && selected))));
        sides.setContent(new SideBySide(
                workspace,
                pins,
                inView.flatMap(shown -> sides.selectedProperty().map(selected -> shown && selected))));
        getTabs().addAll(heat, sides);
        getStyleClass().add("lower");
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
    }
}
