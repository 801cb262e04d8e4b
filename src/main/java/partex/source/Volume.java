package partex.source;

import java.util.List;
import java.util.Map;
import partex.job.input.Storage;

/** Files that can be listed as well as read: this machine's, or a cluster's too. */
public interface Volume extends Storage {
    /** The file at this path or URI, or the files below that folder in the order of their names. */
    List<StoredFile> list(String input);

    /** The entries of Hadoop's configuration with which another JVM can open this volume's URIs. */
    default Map<String, String> settings() {
        return Map.of();
    }

    /** Whether a file or folder of this name, met inside a folder, is some program's bookkeeping and not data. */
    static boolean isHousekeeping(String name) {
        return name.startsWith(".")
                || name.startsWith("~$")
                || name.endsWith("_$folder$")
                || name.endsWith("._COPYING_")
                || name.endsWith(".partex.yaml")
                || name.startsWith("_committed_")
                || name.startsWith("_started_")
                || switch (name) {
                    case "_SUCCESS", "_temporary", "_logs", "_metadata", "_common_metadata", "_spark_metadata" -> true;
                    case "_delta_log", "_partition.lst", "__MACOSX", "Thumbs.db", "desktop.ini" -> true;
                    default -> false;
                };
    }
}
