package partex.script.trial;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import partex.job.input.Split;
import partex.job.input.Storage;
import partex.job.key.MapSpec;
import partex.preview.KeyProfile;

/**
 * The files of an experiment, for a pass over the records.
 *
 * @param storage the configuration that opens remote files
 * @param budget the bytes of heap that keys may take
 */
public record Input(List<Split> splits, MapSpec spec, Map<String, String> storage, long budget)
        implements Serializable {
    /** For a second pass. The worker holds the table and its serialized copy, and the parent the scan's table too. */
    public static Input of(KeyProfile profile) {
        return new Input(
                profile.splits(),
                profile.spec(),
                profile.source().volume().settings(),
                Runtime.getRuntime().maxMemory() / 5);
    }

    Storage open() {
        if (splits.stream().noneMatch(split -> Storage.isRemote(split.file.location))) {
            return Storage.LOCAL;
        }
        Configuration hadoop = new Configuration();
        storage.forEach(hadoop::set);
        return Storage.of(hadoop);
    }
}
