package partex.ui.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import partex.experiment.Experiment;
import partex.experiment.Settings;
import partex.job.InputException;
import partex.job.input.Storage;
import partex.preview.Figures;
import partex.store.ExperimentFile;
import partex.store.Home;
import partex.store.Preferences;
import partex.store.Trust;
import partex.ui.common.Background;
import partex.ui.common.Dialogs;
import partex.ui.common.Lane;

/** Opens logs and experiments, and saves experiments. Nothing in a stranger's file is used before the user agrees. */
public final class Documents {
    private final Session session;
    private final Background background;
    private final Dialogs dialogs;
    private final Path home;
    private final ObservableList<String> recent = FXCollections.observableArrayList();
    private final StringProperty draft = new SimpleStringProperty("");
    private final Lane opening;
    private Runnable onStart = () -> {};
    private final Map<Predicate<String>, Consumer<Path>> otherKinds = new LinkedHashMap<>();
    private @Nullable Path file;
    private Experiment saved = Experiment.EMPTY;

    public Documents(Session session, Background background, Dialogs dialogs, Path home) {
        this.session = session;
        this.background = background;
        this.dialogs = dialogs;
        this.home = home;
        opening = background.lane();
    }

    public ObservableList<String> recent() {
        return recent;
    }

    /** Says who hears that another experiment is shown now. */
    public void onStart(Runnable listener) {
        onStart = listener;
    }

    /** Hands files of some other kind to the feature that shows them. */
    public void openWith(Predicate<String> kind, Consumer<Path> opener) {
        otherKinds.put(kind, opener);
    }

    /** Opens logs, a lesson, a saved experiment, or a saved experiment on other logs. */
    public void open(List<String> locations) {
        List<String> absolute = locations.stream()
                .map(location -> Storage.isRemote(location)
                        ? location
                        : Path.of(location).toAbsolutePath().normalize().toString())
                .toList();
        List<String> experiments =
                absolute.stream().filter(ExperimentFile::isOne).toList();
        List<String> logs = absolute.stream()
                .filter(location -> !experiments.contains(location))
                .toList();
        for (Map.Entry<Predicate<String>, Consumer<Path>> kind : otherKinds.entrySet()) {
            if (absolute.size() == 1 && kind.getKey().test(absolute.get(0))) {
                kind.getValue().accept(Path.of(absolute.get(0)));
                return;
            }
        }
        if (experiments.size() > 1) {
            dialogs.error(new InputException("Open one saved experiment at a time, not " + experiments.size() + "."));
        } else if (experiments.size() == 1) {
            Path path = Path.of(experiments.get(0));
            opening.replace(() -> ExperimentFile.read(path), read -> {
                Experiment experiment = logs.isEmpty() ? read : read.with(Settings.INPUT, logs);
                whenTrusted(path, List.of(experiment), () -> {
                    start(experiment);
                    session.notice().set(Figures.oneLine(experiment.get(Settings.ABOUT)));
                    // Samples and records of runs are not the user's to save over.
                    boolean own = !path.startsWith(Home.bundled("sample-logs")) && !path.startsWith(home);
                    if (own) {
                        file = logs.isEmpty() ? path : null;
                        remember(path.toString());
                    }
                });
            });
        } else if (!logs.isEmpty()) {
            start(Experiment.EMPTY.with(Settings.INPUT, logs));
            remember(logs.get(0));
        }
    }

    /** Shows an experiment that has no file yet. */
    public void start(Experiment experiment) {
        opening.cancel();
        onStart.run();
        file = null;
        saved = experiment;
        if (experiment.equals(session.edits().current().get())) {
            session.refresh();
        }
        session.edits().apply(experiment);
    }

    /** A new place in the user's folder for typed or generated records. */
    public Path freshLog(String name) {
        return home.resolve("records")
                .resolve(UUID.randomUUID().toString().substring(0, 8))
                .resolve(name);
    }

    public void whenTrusted(Path origin, List<Experiment> experiments, Runnable then) {
        Trust trust = new Trust(home);
        boolean shipped = origin.startsWith(Home.bundled("lessons")); // part of the program
        opening.replace(
                () -> experiments.stream()
                        .filter(experiment -> !shipped && !trust.allows(experiment))
                        .toList(),
                doubtful -> {
                    if (doubtful.isEmpty()) {
                        then.run();
                        return;
                    }
                    boolean code = doubtful.stream().anyMatch(Trust::hasCode);
                    dialogs.confirm(
                            code ? "Run the code in this file?" : "Open a network path?",
                            origin.getFileName()
                                    + (code
                                            ? " holds code, which would run with your rights."
                                            : " names a place on the network.")
                                    + " Read it, and go on only if you trust it.",
                            doubtful.stream().map(Trust::describe).distinct().collect(Collectors.joining("\n\n")),
                            "Trust and open",
                            agreed -> {
                                if (agreed) {
                                    opening.replace(
                                            () -> {
                                                doubtful.forEach(trust::grant);
                                                return then;
                                            },
                                            Runnable::run);
                                }
                            });
                });
    }

    /** The file that Save writes to: the one that was opened or saved last, while its input is still shown. */
    public Optional<Path> file() {
        return Optional.ofNullable(file)
                .filter(path -> saved.get(Settings.INPUT)
                        .equals(session.edits().current().get().get(Settings.INPUT)));
    }

    /** {@code chosen} may be replaced. If the suffix has to be added, the result must be a new file. */
    public void save(Path chosen) {
        Experiment experiment = session.experiment().getValue();
        Path target = ExperimentFile.isOne(chosen.toString())
                ? chosen
                : chosen.resolveSibling(chosen.getFileName() + ExperimentFile.SUFFIX);
        background.run(
                () -> {
                    if (!target.equals(chosen) && Files.exists(target)) {
                        throw new InputException(target
                                + " already exists, and is left as it is. To replace it, choose it by its full name.");
                    }
                    ExperimentFile.write(experiment, target);
                    new Trust(home).grant(experiment); // its code was typed here, or agreed to
                    return target;
                },
                written -> {
                    file = written;
                    saved = experiment;
                    session.notice().set("Saved " + written);
                    remember(written.toString());
                });
    }

    /** Whether closing the window would lose something that took more than a click to make. */
    public boolean hasUnsavedWork() {
        Experiment current = session.edits().current().get().essential();
        return Stream.of(Settings.SCRIPT, Settings.RULE, Settings.BIN, Settings.PATTERN)
                .anyMatch(
                        setting -> current.has(setting) && !current.get(setting).equals(saved.get(setting)));
    }

    /** The records that were last typed, whether or not they were opened. */
    public StringProperty draft() {
        return draft;
    }

    private void remember(String location) {
        background.run(
                () -> Preferences.update(home, preferences -> preferences.withRecent(location))
                        .recent(),
                recent::setAll);
    }
}
