package partex.ui.settings;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.CheckComboBox;
import org.jspecify.annotations.Nullable;
import partex.experiment.Experiment;
import partex.experiment.Settings;
import partex.experiment.StrategyKind;
import partex.experiment.Summary;
import partex.job.key.Expressions;
import partex.job.key.KeyType;
import partex.job.key.MapSpec.Work;
import partex.preview.Figures;
import partex.preview.Intake;
import partex.preview.Preview;
import partex.source.Source;
import partex.ui.common.Views;
import partex.ui.session.Session;
import partex.ui.session.Workspace;

/** Input, key, job, strategy and reducers, from top to bottom. */
public final class SettingsPanel extends VBox {
    private final Workspace workspace;
    private final Session session;
    private final Editors editors;
    private final ListEditors lists;
    private Work lastPartitioning = Work.COUNT;
    private boolean showingSums;

    @FXML
    private Label inputName;

    @FXML
    private Label inputFacts;

    @FXML
    private Button rejected;

    @FXML
    private HBox inputHeading;

    @FXML
    private VBox input;

    @FXML
    private HBox keyHeading;

    @FXML
    private VBox keys;

    @FXML
    private Label keyFacts;

    @FXML
    private ComboBox<KeyType> keyType;

    @FXML
    private StackPane mode;

    @FXML
    private VBox partitioning;

    @FXML
    private ComboBox<Work> job;

    @FXML
    private CheckComboBox<String> sums;

    @FXML
    private CheckBox combiner;

    @FXML
    private ComboBox<StrategyKind> strategy;

    @FXML
    private Label formula;

    @FXML
    private VBox jars;

    @FXML
    private VBox details;

    @FXML
    private VBox binning;

    public SettingsPanel(Workspace workspace, Runnable showRejected) {
        this.workspace = workspace;
        session = workspace.session();
        editors = new Editors(session);
        lists = new ListEditors(editors);
        Views.load(this);
        rejected.setOnAction(event -> showRejected.run());
        input.getChildren().add(lists.filters().addingFrom(inputHeading));
        keys.getChildren().add(lists.keys().addingFrom(keyHeading));
        editors.choice(
                keyType,
                Settings.KEY_TYPE,
                List.of(KeyType.values()),
                type -> type.writableClass().getSimpleName());
        editors.value(Settings.INPUT).subscribe(paths -> inputName.setTooltip(new Tooltip(String.join("\n", paths))));
        bindJob();
        editors.choice(
                strategy,
                Settings.STRATEGY,
                List.of(StrategyKind.values()),
                kind -> session.engine().strategies().of(kind).title(),
                this::chooseStrategy);
        Map<StrategyKind, List<Node>> built = new EnumMap<>(StrategyKind.class);
        editors.value(Settings.STRATEGY)
                .subscribe(kind -> details.getChildren().setAll(built.computeIfAbsent(kind, this::detailsOf)));
        binning.getChildren()
                .addAll(
                        lists.bins(),
                        editors.field(Settings.BIN_BY, "Or one bin for each value of", "field or expression"),
                        editors.field(Settings.BIN_PATH, "Files", ""));
        session.experiment().subscribe(this::showExperiment);
        session.preview().subscribe(this::showFacts);
        session.source().subscribe(unused -> {
            showFacts(session.preview().get());
            showSums();
        });
    }

    private void bindJob() {
        org.controlsfx.control.SegmentedButton segments = Views.segments(
                List.of(false, true),
                bins -> bins ? "Bin" : "Partition",
                session.experiment().map(Experiment::isBinning),
                this::chooseBinning);
        segments.getButtons()
                .forEach(button -> button.prefWidthProperty()
                        .bind(mode.widthProperty().divide(2).subtract(1)));
        mode.getChildren().add(segments);
        editors.choice(job, Settings.JOB, List.of(Work.COUNT, Work.SUM, Work.COLLECT), work -> switch (work) {
            case SUM -> "Sum per key";
            case COLLECT -> "Collect each key's lines";
            default -> "Count per key";
        });
        editors.flag(combiner, Settings.COMBINER);
        editors.value(Settings.SUM).subscribe(unused -> showSums());
        sums.getCheckModel().getCheckedItems().subscribe(() -> {
            if (!showingSums) {
                List<String> checked = List.copyOf(sums.getCheckModel().getCheckedItems());
                showingSums = true;
                editors.set(Settings.SUM, checked);
                showingSums = false;
            }
        });
    }

    private void chooseStrategy(StrategyKind kind) {
        Experiment changed = session.edits().current().get().with(Settings.STRATEGY, kind);
        boolean blank = kind == StrategyKind.SCRIPT && !changed.has(Settings.SCRIPT);
        session.edits()
                .apply(
                        blank
                                ? changed.with(
                                        Settings.SCRIPT,
                                        partex.script.Templates.all().get(0).code())
                                : changed);
    }

    private void chooseBinning(boolean bins) {
        Experiment now = session.experiment().getValue();
        if (bins == now.isBinning()) {
            return;
        }
        lastPartitioning = bins ? now.work() : lastPartitioning;
        boolean hasBins = now.has(Settings.BIN) || now.has(Settings.BIN_BY);
        Experiment changed = now.with(Settings.JOB, bins ? Work.BIN : lastPartitioning);
        session.edits()
                .apply(
                        bins && !hasBins && now.has(Settings.KEY)
                                ? changed.with(
                                        Settings.BIN_BY, now.get(Settings.KEY).get(0))
                                : changed);
    }

    private void showSums() {
        if (showingSums) {
            return;
        }
        showingSums = true;
        List<String> chosen = session.experiment().getValue().get(Settings.SUM).stream()
                .flatMap(fields -> Expressions.list(fields).stream())
                .toList();
        Source source = session.source().get();
        Stream<String> numbers = source == null
                ? Stream.empty()
                : source.columns().stream()
                        .sorted(Comparator.comparing(column -> column.kind() != Source.Kind.NUMBER))
                        .map(Source.Column::expression);
        sums.getCheckModel().clearChecks();
        sums.getItems()
                .setAll(Stream.concat(chosen.stream(), numbers).distinct().toList());
        chosen.forEach(sums.getCheckModel()::check);
        showingSums = false;
    }

    private List<Node> detailsOf(StrategyKind kind) {
        return switch (kind) {
            case RULES -> List.of(lists.rules());
            case OFFSET -> List.of(editors.shortField(Settings.OFFSET, "Subtract", ""));
            case BINARY -> List.of(editors.shortField(Settings.BYTES, "First:last byte", "0:3"));
            case KEY_FIELD ->
                List.of(
                        editors.shortField(Settings.KEY_FIELDS, "Fields", "-k1,1"),
                        editors.shortField(Settings.KEY_SEPARATOR, "Separator (a tab)", ""));
            case SCRIPT, JAR -> List.of(lists.defines());
            default -> List.of();
        };
    }

    private void showExperiment(Experiment experiment) {
        inputName.setText(Figures.oneLine(Summary.input(experiment)));

        boolean ownClasses = experiment.strategy() == StrategyKind.JAR || experiment.has(Settings.JAR);
        if (ownClasses && jars.getChildren().isEmpty()) {
            jars.getChildren().add(new JarEditor(workspace, editors));
        }
        Views.show(jars, ownClasses);
        keyHeading.setDisable(experiment.has(Settings.MAPPER));
        Views.show(partitioning, !experiment.isBinning());
        Views.show(binning, experiment.isBinning());
        Views.show(keyType, !experiment.isBinning());
        Views.show(sums, experiment.work() == Work.SUM);
        sums.setTitle(experiment.has(Settings.SUM) ? null : "Choose the fields");
        Views.show(combiner, experiment.work() != Work.COLLECT);
        keys.setDisable(experiment.has(Settings.MAPPER));
        keyType.setDisable(experiment.has(Settings.MAPPER));
        Views.say(
                formula, session.engine().strategies().of(experiment.strategy()).formula(experiment));
    }

    private void showFacts(@Nullable Preview preview) {
        Source source = session.source().get();
        String format = source == null ? "" : source.layout().format.title();
        if (preview == null) {
            Views.say(inputFacts, format);
            Views.show(rejected, false);
            keyFacts.setText("");
            return;
        }
        Intake intake = preview.profile().intake();
        Views.say(
                inputFacts,
                format + " · " + Figures.count(intake.records(), "record")
                        + (preview.profile().partial() ? " so far" : "")
                        + (intake.filtered() > 0 ? " · " + Figures.count(intake.filtered()) + " left out" : ""));
        Views.say(rejected, intake.rejected() == 0 ? "" : Figures.count(intake.rejected()) + " rejected");
        keyFacts.setText(
                preview.experiment().isBinning()
                        ? "Optional: it colours the bars"
                        : (preview.distribution().isEstimated() ? "about " : "") + Figures.count(preview.keys())
                                + " distinct");
    }
}
