package partex.experiment;

import java.util.List;

/** An experiment in a few words, for titles and lists. */
public final class Summary {
    private Summary() {}

    /** Like {@code access.log: count by path, hash, 8 reducers}. */
    public static String of(Experiment experiment) {
        return input(experiment) + ": " + settings(experiment);
    }

    public static String settings(Experiment experiment) {
        String filtered = experiment.has(Settings.WHERE)
                ? ", where " + String.join(" and ", experiment.texts(Settings.WHERE))
                : "";
        if (experiment.isBinning()) {
            return "into bins" + filtered;
        }
        return experiment.texts(Settings.JOB).get(0)
                + (experiment.essential().has(Settings.SUM)
                        ? " of " + String.join(",", experiment.get(Settings.SUM))
                        : "")
                + " by "
                + (experiment.has(Settings.MAPPER)
                        ? experiment.get(Settings.MAPPER)
                        : String.join(" + ", experiment.get(Settings.KEY)))
                + ", " + experiment.strategy().id() + ", " + experiment.reducers()
                + (experiment.reducers() == 1 ? " reducer" : " reducers")
                + (experiment.combines() ? ", combiner" : "") + filtered;
    }

    /** The last part of a path or URI. */
    public static String nameOf(String location) {
        return location.replaceFirst("(?s).*[/\\\\]([^/\\\\]+)[/\\\\]*$", "$1");
    }

    /** The start of a name for a file about this experiment. */
    public static String stem(Experiment experiment) {
        return experiment.get(Settings.INPUT).stream()
                .findFirst()
                .map(input -> nameOf(input).replaceFirst("(?<=.)\\..*", ""))
                .orElse("experiment");
    }

    /** The name of the first input, and how many more there are. */
    public static String input(Experiment experiment) {
        List<String> inputs = experiment.get(Settings.INPUT);
        return inputs.isEmpty()
                ? ""
                : nameOf(inputs.get(0)) + (inputs.size() > 1 ? " and " + (inputs.size() - 1) + " more" : "");
    }
}
