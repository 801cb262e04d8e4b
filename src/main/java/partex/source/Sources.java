package partex.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import partex.experiment.Experiment;
import partex.experiment.Settings;
import partex.job.InputException;
import partex.job.input.InputFile;
import partex.source.Detector.Detected;

/** Opens the input of an experiment. */
public final class Sources {
    /** From this many files on, starting threads pays. */
    private static final int MANY_FILES = 16;

    private record Opened(
            Optional<Detected> detected,
            String notUtf8,
            @Nullable InputException refusal) {}

    private Sources() {}

    /** The files that the experiment names, as they are now. A file named twice is listed once. */
    public static List<StoredFile> list(Experiment experiment, Volume volume) {
        Map<String, StoredFile> files = new LinkedHashMap<>();
        for (String input : experiment.get(Settings.INPUT)) {
            for (StoredFile file : volume.list(input)) {
                files.putIfAbsent(file.location(), file);
            }
        }
        Map<String, Integer> uses = new HashMap<>();
        files.values().forEach(file -> uses.merge(file.name(), 1, Integer::sum));
        return files.values().stream()
                .map(file -> uses.getOrDefault(file.name(), 0) == 1
                        ? file
                        : new StoredFile(file.location(), file.location(), file.length(), file.modified()))
                .toList();
    }

    /** Reads the start of each file, to find out how it is written. */
    public static Source open(Experiment experiment, Volume volume) {
        List<StoredFile> listing = list(experiment, volume);
        List<Opened> opened = (listing.size() < MANY_FILES ? listing.stream() : listing.parallelStream())
                .filter(file -> file.length() > 0)
                .map(file -> open(file, volume, experiment))
                .toList();
        List<Detected> detected = new ArrayList<>();
        String notUtf8 = "";
        for (Opened file : opened) {
            if (file.refusal != null) {
                throw file.refusal;
            }
            file.detected.ifPresent(detected::add);
            notUtf8 = notUtf8.isEmpty() ? file.notUtf8 : notUtf8;
        }
        if (detected.isEmpty()) {
            throw nothingToRead(experiment, listing);
        }
        List<InputFile> files = detected.stream().map(Detected::file).toList();
        Sampler sampler = new Sampler(files, volume);
        List<Source.Column> columns = sampler.columns();
        String key = sampler.suggestedKey(files.get(0).layout.format, columns);
        return new Source(
                volume, listing, files, columns, sampler.rows(), detected.get(0).header(), key, notUtf8);
    }

    /** A refusal is kept, so that the first file's is reported whichever thread is faster. */
    private static Opened open(StoredFile file, Volume volume, Experiment experiment) {
        try {
            Head head = Head.read(file, volume, experiment);
            return new Opened(Detector.detect(head, experiment), head.notUtf8(), null);
        } catch (InputException refusal) {
            return new Opened(Optional.empty(), "", refusal);
        }
    }

    private static InputException nothingToRead(Experiment experiment, List<StoredFile> listing) {
        List<String> inputs = experiment.get(Settings.INPUT);
        if (inputs.isEmpty()) {
            return new InputException("Name a file or a folder to read.");
        }
        return new InputException(
                listing.size() == 1
                        ? listing.get(0).name() + " is empty."
                        : "There is nothing to read in " + String.join(", ", inputs) + ": "
                                + (listing.isEmpty() ? "no files." : "all files are empty."));
    }
}
