package partex.source;

import java.util.List;
import partex.job.input.Storage;

/** Files that can be listed as well as read: this machine's, or a cluster's too. */
public interface Volume extends Storage {
    /** The file at this path or URI, or the files below that folder in the order of their names. */
    List<StoredFile> list(String input);
}
