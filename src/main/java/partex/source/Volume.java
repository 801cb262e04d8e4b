package partex.source;

import java.io.Serializable;
import java.util.List;
import partex.job.input.Storage;

/** Files that can be listed as well as read: this machine's, or a cluster's too. It can be sent to a worker JVM. */
public interface Volume extends Storage, Serializable {
    /** The file at this path or URI, or the files below that folder in the order of their names. */
    List<StoredFile> list(String input);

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
