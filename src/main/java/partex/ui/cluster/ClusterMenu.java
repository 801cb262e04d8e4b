package partex.ui.cluster;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import partex.history.JobHistory;
import partex.run.cluster.Cluster;
import partex.run.cluster.ClusterRunner;
import partex.ui.common.Views;
import partex.ui.session.Workspace;

/** The chooser beside the Run button, and the Cluster menu. */
public final class ClusterMenu {
    private final Workspace workspace;
    private final RunnerModel model;

    public ClusterMenu(Workspace workspace) {
        this.workspace = workspace;
        model = new RunnerModel(workspace);
    }

    public Node chooser() {
        MenuButton chooser = new MenuButton();
        chooser.setId("runner");
        chooser.setMnemonicParsing(false);
        chooser.setAccessibleText("Where jobs run");
        chooser.setMaxWidth(220);
        chooser.textProperty().bind(model.chosen().map(ClusterMenu::nameOf));
        chooser.disableProperty().bind(workspace.runs().status().isNotNull());
        Runnable list = () -> {
            chooser.getItems()
                    .setAll(model.choices().stream()
                            .map(choice -> Views.item(nameOf(choice), () -> model.choose(choice)))
                            .toList());
            chooser.getItems()
                    .addAll(new SeparatorMenuItem(), Views.item("Add a cluster…", () -> edit(Optional.empty())));
        };
        model.choices().subscribe(list);
        list.run();
        return chooser;
    }

    private static String nameOf(Optional<Cluster> choice) {
        return choice.map(Cluster::name).orElse("Local runner");
    }

    public List<MenuItem> items() {
        return List.of(
                whileIdle(Views.item("Add a cluster…", () -> edit(Optional.empty()))),
                ofCluster("Edit or test this cluster…", runner -> edit(Optional.of(runner.cluster()))),
                ofCluster(
                        "Forget this cluster…",
                        runner -> workspace
                                .dialogs()
                                .confirm(
                                        "Forget " + runner.name() + "?",
                                        "Only its entry here is removed.",
                                        "",
                                        "Forget it",
                                        agreed -> {
                                            if (agreed) {
                                                model.remove(runner.cluster());
                                            }
                                        })),
                new SeparatorMenuItem(),
                ofCluster("Open data on HDFS…", this::browse),
                ofCluster("Look at a finished job…", this::lookUp),
                Views.item(
                        "Open a job's .jhist file…",
                        () -> workspace
                                .desktop()
                                .chooseFiles("Open a job's history", "*.jhist")
                                .forEach(this::openHistory)));
    }

    private MenuItem whileIdle(MenuItem item) {
        item.disableProperty().bind(workspace.runs().status().isNotNull());
        return item;
    }

    private MenuItem ofCluster(String text, Consumer<ClusterRunner> action) {
        MenuItem item = Views.item(text, () -> model.runner().ifPresent(action));
        item.disableProperty()
                .bind(model.chosen()
                        .isEqualTo(Optional.empty())
                        .or(workspace.runs().status().isNotNull()));
        return item;
    }

    private void edit(Optional<Cluster> original) {
        ClusterForm form = new ClusterForm(workspace, original);
        workspace
                .dialogs()
                .form(
                        original.isPresent() ? "Cluster" : "Add a cluster",
                        form,
                        "Save",
                        () -> model.save(form.cluster(), original));
    }

    private void browse(ClusterRunner runner) {
        HdfsBrowser browser = new HdfsBrowser(workspace, runner);
        workspace
                .dialogs()
                .form(
                        "Data on " + runner.name(),
                        browser,
                        "Open",
                        () -> workspace.documents().open(browser.chosen()));
    }

    private void lookUp(ClusterRunner runner) {
        TextField id = new TextField();
        id.setPromptText("job_1773100800000_0042, or an application's id");
        id.setAccessibleText("The job's id");
        id.setPrefWidth(400);
        workspace.dialogs().form("A finished job on " + runner.name(), id, "Look it up", () -> {
            String job = id.getText().strip();
            workspace.session().notice().set("Asking the history server…");
            showHistory(() -> runner.history(job));
        });
    }

    public void openHistory(Path file) {
        showHistory(() -> JobHistory.read(file));
    }

    private void showHistory(Supplier<JobHistory> read) {
        workspace.background().run(read, job -> {
            workspace.session().notice().set("");
            workspace.dialogs().show(job.id(), new HistoryView(job, workspace.look()));
        });
    }
}
