package partex.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import partex.job.InputException;
import partex.worker.Scratch;

/** A local folder for results. It must be new, and it appears only once it is complete. */
public final class OutputFolder {
    private OutputFolder() {}

    public static void requireFree(String output) {
        Path folder = Path.of(output).toAbsolutePath();
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw taken(output);
        }
        Path parent = folder;
        while (parent != null && !Files.exists(parent)) {
            parent = parent.getParent();
        }
        if (parent == null || !Files.isDirectory(parent) || !Files.isWritable(parent)) {
            throw new InputException("The output " + output + " cannot be made: "
                    + (parent == null ? "its drive" : parent) + " is not a folder that you can write to.");
        }
    }

    public static InputException taken(String output) {
        return new InputException("The output " + output + " already exists, and is left as it is. Name a new one.");
    }

    /** A hidden folder beside the output, in which to build it. It goes away with the scratch folder. */
    public static Path stagingFor(String output, Scratch scratch) throws IOException {
        return scratch.annex(
                Files.createDirectories(Path.of(output).toAbsolutePath().resolveSibling("")));
    }

    /** Gives a finished folder its name, unless something has taken that meanwhile. */
    public static void publish(Path finished, String output) throws IOException {
        requireFree(output);
        Files.move(finished, Path.of(output));
    }
}
