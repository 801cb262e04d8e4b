package partex.ui.shell;

import java.util.EnumMap;
import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import partex.experiment.Experiment;
import partex.ui.chart.ChartModel;
import partex.ui.chart.ChartPage;
import partex.ui.common.Views;
import partex.ui.compare.ComparePage;
import partex.ui.compare.Pins;
import partex.ui.findings.FindingsView;
import partex.ui.findings.WhyView;
import partex.ui.flow.FlowPage;
import partex.ui.lesson.LessonCard;
import partex.ui.lesson.LessonModel;
import partex.ui.lesson.QuestionView;
import partex.ui.output.OutputPage;
import partex.ui.records.RecordsPage;
import partex.ui.script.ScriptView;
import partex.ui.session.Workspace;
import partex.ui.session.Workspace.Page;
import partex.ui.settings.InputSection;
import partex.ui.settings.JobSection;
import partex.ui.settings.ReducersPanel;
import partex.ui.settings.StrategySection;

/** The screen for an open experiment, read from left to right: what I chose, what happens, why. */
final class Explorer extends BorderPane {
    private final Workspace workspace;
    private final Map<Page, Node> pages = new EnumMap<>(Page.class);
    private final ChartModel chart;
    private final Pins pins;

    @FXML
    private ScrollPane scroller;

    @FXML
    private VBox settings;

    @FXML
    private VBox left;

    @FXML
    private VBox middle;

    @FXML
    private TabPane tabs;

    @FXML
    private VBox explanations;

    @FXML
    private VBox insights;

    Explorer(Workspace workspace, ChartModel chart, LessonModel lesson) {
        this.workspace = workspace;
        this.chart = chart;
        pins = new Pins(workspace);
        Views.load(this);
        Runnable showRejected = () -> ((RecordsPage) open(Page.RECORDS)).showRejected();
        settings.getChildren()
                .addAll(
                        new InputSection(workspace.session(), showRejected),
                        new JobSection(workspace.session()),
                        new StrategySection(workspace));
        scroller.prefViewportHeightProperty().bind(settings.heightProperty()); // which allows for wrapped text
        left.getChildren().add(new ReducersPanel(workspace));
        middle.getChildren().add(0, new ProblemView(workspace));
        Node explored = getCenter();
        Node explained = getRight();
        Node question = new QuestionView(lesson);
        lesson.predicting()
                .subscribe(
                        predicting -> { // nothing may give the answer away
                            setCenter(predicting ? question : explored);
                            setRight(predicting ? null : explained);
                            left.setDisable(predicting);
                            Views.style(left, "veiled", predicting);
                        });
        Node why = new VBox(new WhyView(workspace));
        workspace.isShowing(Page.CHART).subscribe(shown -> Views.show(why, shown));
        insights.getChildren().addAll(new LessonCard(lesson), new FindingsView(workspace));
        explanations.getChildren().add(why);
        workspace.page().subscribe(this::open);
        tabs.getSelectionModel()
                .selectedIndexProperty()
                .subscribe((before, index) -> workspace.page().set(Page.values()[index.intValue()]));
        workspace
                .session()
                .experiment()
                .map(Experiment::isBinning)
                .subscribe(binning -> tabs.getTabs().get(0).setText(binning ? "Bins" : "Reducers"));
    }

    void showLog() {
        ((OutputPage) open(Page.OUTPUT)).showLog();
    }

    /** A page is built when it is first shown. */
    private Node open(Page page) {
        Node content = pages.computeIfAbsent(page, this::create);
        tabs.getTabs().get(page.ordinal()).setContent(content);
        tabs.getSelectionModel().select(page.ordinal());
        return content;
    }

    private Node fadingWhileStale(Node page) {
        page.opacityProperty().bind(workspace.session().stale().map(stale -> stale ? 0.4 : 1));
        return page;
    }

    private Node create(Page page) {
        return switch (page) {
            case CHART -> new ChartPage(workspace, chart, () -> new ScriptView(workspace));
            case FLOW -> fadingWhileStale(new FlowPage(workspace, workspace.isShowing(page)));
            case COMPARE -> fadingWhileStale(new ComparePage(workspace, pins, workspace.isShowing(page)));
            case RECORDS -> new RecordsPage(workspace);
            case OUTPUT -> new OutputPage(workspace);
        };
    }
}
