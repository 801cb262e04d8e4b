package partex.ui.start;

import java.nio.file.Path;
import java.util.List;
import partex.experiment.Experiment;
import partex.experiment.Settings;
import partex.store.ExperimentFile;
import partex.store.Home;

/** The made-up logs that come with the program, each with a saved experiment. */
public final class Samples {
    private static final List<String> NAMES =
            List.of("mobile-traffic", "users-by-year", "posts-by-tag", "skewed-web-log", "word-count");

    /** A saved experiment and its file. */
    public record Sample(String title, String about, Path file) {}

    private Samples() {}

    public static List<Sample> all() {
        return NAMES.stream()
                .map(name -> {
                    Path file = Home.bundled("sample-logs").resolve(name + ExperimentFile.SUFFIX);
                    Experiment experiment = ExperimentFile.read(file);
                    return new Sample(experiment.get(Settings.TITLE), experiment.get(Settings.ABOUT), file);
                })
                .toList();
    }
}
