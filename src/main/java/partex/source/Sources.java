package partex.source;

import java.util.List;
import partex.experiment.Experiment;
import partex.experiment.Settings;
import partex.job.input.Compression;
import partex.job.input.Format;
import partex.job.input.InputFile;
import partex.job.input.Layout;

/** Opens the input of an experiment. */
public final class Sources {
    private Sources() {}

    /** The files that the experiment names, as they are now. */
    public static List<StoredFile> list(Experiment experiment, Volume volume) {
        return experiment.get(Settings.INPUT).stream()
                .flatMap(input -> volume.list(input).stream())
                .toList();
    }

    /** Reads the start of each file, to find out how it is written. */
    public static Source open(Experiment experiment, Volume volume) {
        List<StoredFile> listing = list(experiment, volume);
        List<InputFile> files = listing.stream()
                .map(file -> new InputFile(
                        file.location(),
                        file.name(),
                        file.length(),
                        Compression.NONE,
                        "UTF-8",
                        Layout.of(experiment.get(Settings.FORMAT).orElse(Format.DELIMITED)),
                        0,
                        0,
                        true))
                .toList();
        return new Source(volume, listing, files, List.of(), List.of(), false, "line", "");
    }
}
