package partex.ui.chart;

import java.util.function.Supplier;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import partex.experiment.StrategyKind;
import partex.ui.session.Workspace;

/** The chart, over its keys, their lines and the script. */
public final class ChartPage extends SplitPane {
    public ChartPage(Workspace workspace, ChartModel model, Supplier<Node> scriptEditor) {
        Tab lines = new Tab("Source lines");
        lines.setContent(new LinesView(workspace, lines.selectedProperty()));
        TabPane below = new TabPane();
        below.getTabs()
                .addAll(
                        new Tab(
                                "Keys",
                                new KeysView(
                                        workspace,
                                        () -> below.getSelectionModel().select(lines))),
                        lines);
        below.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        below.getStyleClass().add("lower");
        setOrientation(Orientation.VERTICAL);
        getItems().addAll(new ChartView(workspace, model), below);
        Tab script = new Tab("Script");
        workspace
                .session()
                .experiment()
                .map(experiment -> experiment.strategy() == StrategyKind.SCRIPT && !experiment.isBinning())
                .subscribe(scripted -> {
                    if (!scripted) {
                        below.getTabs().remove(script);
                        setDividerPositions(0.61);
                        return;
                    }
                    if (script.getContent() == null) {
                        script.setContent(scriptEditor.get());
                    }
                    setDividerPositions(0.5);
                    below.getTabs().add(script);
                    below.getSelectionModel().select(script);
                });
    }
}
