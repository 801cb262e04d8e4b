package partex.ui.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import partex.experiment.Experiment;
import partex.experiment.Settings;
import partex.experiment.Summary;
import partex.job.InputException;
import partex.job.input.Storage;
import partex.lesson.Lesson;
import partex.store.ExperimentFile;
import partex.ui.chart.ChartModel;
import partex.ui.cluster.ClusterMenu;
import partex.ui.common.Views;
import partex.ui.export.ExportMenu;
import partex.ui.lesson.LessonModel;
import partex.ui.present.Presenter;
import partex.ui.session.Session;
import partex.ui.session.Workspace;
import partex.ui.start.Openers;
import partex.ui.start.Samples;
import partex.ui.start.StartView;

/** The whole window: a bar of menus over the start screen or the open experiment. */
public final class Shell extends BorderPane {
    private final Workspace workspace;
    private final Session session;
    private final Openers openers;
    private final ChartModel chart;
    private final ScrollPane start;
    private final LessonModel lesson;
    private @Nullable Explorer explorer;
    private @Nullable Presenter presenter;

    @FXML
    private Menu recent;

    @FXML
    private MenuItem save;

    @FXML
    private MenuItem saveAs;

    @FXML
    private MenuItem undo;

    @FXML
    private MenuItem redo;

    @FXML
    private Menu samples;

    @FXML
    private Menu lessons;

    @FXML
    private Menu view;

    @FXML
    private Menu cluster;

    @FXML
    private Menu export;

    @FXML
    private MenuItem present;

    @FXML
    private CheckMenuItem dark;

    @FXML
    private MenuItem runItem;

    @FXML
    private MenuItem runInto;

    @FXML
    private HBox runners;

    @FXML
    private Button run;

    public Shell(Workspace workspace) {
        this.workspace = workspace;
        session = workspace.session();
        openers = new Openers(workspace);
        chart = new ChartModel(workspace);
        lesson = new LessonModel(workspace);
        Views.load(this);
        start = new ScrollPane(new StackPane(new StartView(workspace)));
        start.setFitToWidth(true);
        start.setFitToHeight(true);
        setBottom(new StatusBar(workspace, () -> explorer().showLog()));
        ClusterMenu clusters = new ClusterMenu(workspace);
        cluster.getItems().setAll(clusters.items());
        runners.getChildren().add(clusters.chooser());
        workspace.documents().openWith(Lesson::isOne, lesson::open);
        workspace
                .documents()
                .openWith(path -> path.endsWith(".jhist") && !Storage.isRemote(path), clusters::openHistory);
        bindMenus();
        session.experiment().map(experiment -> experiment.has(Settings.INPUT)).subscribe(open -> {
            setCenter(open ? explorer() : start);
            Stream.of(save, saveAs, present).forEach(item -> item.setDisable(!open));
            export.setDisable(!open);
        });
        run.disableProperty()
                .bind(session.preview()
                        .isNull()
                        .or(session.problem().isNotNull())
                        .or(workspace.runs().status().isNotNull()));
        Stream.of(runItem, runInto).forEach(item -> item.disableProperty().bind(run.disableProperty()));
        workspace.runs().latest().subscribe((before, ended) -> {
            if (ended != null && !ended.verified()) {
                workspace.page().set(Workspace.Page.OUTPUT);
            }
        });
        acceptDrops();
        PauseTransition idle = new PauseTransition(javafx.util.Duration.millis(500));
        idle.setOnFinished(event -> explorer()); // while the user reads the start screen
        idle.play();
    }

    private Explorer explorer() {
        if (explorer == null) {
            explorer = new Explorer(workspace, chart, lesson);
        }
        return explorer;
    }

    private void bindMenus() {
        undo.disableProperty().bind(session.edits().nothingToUndo());
        redo.disableProperty().bind(session.edits().nothingToRedo());
        dark.selectedProperty().bindBidirectional(workspace.look().dark());
        ObservableList<String> paths = workspace.documents().recent();
        recent.disableProperty().bind(Bindings.isEmpty(paths));
        paths.subscribe(() -> recent.getItems()
                .setAll(paths.stream()
                        .map(path ->
                                Views.item(path, () -> workspace.documents().open(List.of(path))))
                        .toList()));
        workspace
                .background()
                .run(
                        Samples::all,
                        all -> all.forEach(sample -> samples.getItems()
                                .add(Views.item(sample.title(), () -> openers.open(List.of(sample.file()))))));
        workspace
                .background()
                .run(
                        Lesson::shipped,
                        all -> lessons.getItems()
                                .addAll(
                                        0,
                                        all.stream()
                                                .map(each -> Views.item(each.title(), () -> lesson.open(each.file())))
                                                .toList()));
        export.getItems().setAll(new ExportMenu(workspace, chart).items());
        for (Workspace.Page page : Workspace.Page.values()) {
            MenuItem item = Views.item(
                    page.name().charAt(0) + page.name().substring(1).toLowerCase(Locale.ROOT),
                    () -> workspace.page().set(page));
            item.setAccelerator(KeyCombination.valueOf("Shortcut+" + (page.ordinal() + 1)));
            view.getItems().add(page.ordinal(), item);
        }
    }

    private void acceptDrops() {
        setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        setOnDragDropped(event -> {
            openers.open(
                    event.getDragboard().getFiles().stream().map(File::toPath).toList());
            event.setDropCompleted(true);
        });
    }

    @FXML
    void openFiles() {
        openers.files();
    }

    @FXML
    void openFolder() {
        openers.folder();
    }

    @FXML
    void paste() {
        openers.paste();
    }

    @FXML
    void generate() {
        openers.generate();
    }

    @FXML
    void save() {
        workspace.documents().file().ifPresentOrElse(workspace.documents()::save, this::saveAs);
    }

    @FXML
    void saveAs() {
        workspace
                .desktop()
                .chooseTarget(
                        "Save the experiment", Summary.stem(session.experiment().getValue()) + ExperimentFile.SUFFIX)
                .ifPresent(workspace.documents()::save);
    }

    @FXML
    void close() {
        workspace.documents().start(Experiment.EMPTY);
    }

    @FXML
    void undo() {
        session.edits().undo();
    }

    @FXML
    void redo() {
        session.edits().redo();
    }

    @FXML
    void copyCommand() {
        Clipboard.getSystemClipboard()
                .setContent(Map.of(
                        DataFormat.PLAIN_TEXT,
                        "partex preview " + session.experiment().getValue()));
        session.notice().set("The command line for this experiment is on the clipboard.");
    }

    @FXML
    void present() {
        if (presenter == null) {
            presenter = new Presenter(workspace, chart, lesson);
        }
        presenter.start(this);
    }

    @FXML
    void openLesson() {
        openers.open(workspace.desktop().chooseFiles("Open a lesson", "*" + Lesson.SUFFIX));
    }

    @FXML
    void run() {
        workspace.runs().start(Optional.empty());
    }

    @FXML
    void runInto() {
        TextField output = new TextField();
        output.setId("output");
        output.setPromptText("A new folder here, or hdfs:///… on the chosen cluster");
        output.setAccessibleText("Output folder");
        output.setPrefWidth(440);
        workspace.dialogs().form("Run into a folder of your choice", output, "Run", () -> {
            String folder = output.getText().strip();
            if (!Storage.isRemote(folder) && !Path.of(folder).isAbsolute()) {
                throw new InputException("Write the folder's whole path.");
            }
            workspace.runs().start(Optional.of(folder));
        });
    }
}
