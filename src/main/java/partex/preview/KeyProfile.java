package partex.preview;

import java.util.List;
import partex.job.input.Split;
import partex.job.key.MapSpec;
import partex.keys.KeyCounts;
import partex.keys.KeyTable;
import partex.source.Source;

/**
 * The result of one scan: all that strategies need to know about the input.
 *
 * @param spec what was made of each record, with doubts about spellings settled
 * @param counts a row for each key; in a binning job for each key and bin, tagged with the bin
 * @param bins the names of the bins
 * @param notUtf8 some text of the input that is not UTF-8, escaped; or empty
 * @param partial whether the scan is still going on
 */
public record KeyProfile(
        Source source,
        MapSpec spec,
        List<Split> splits,
        Intake intake,
        KeyCounts counts,
        List<byte[]> bins,
        String notUtf8,
        boolean partial) {

    public KeyTable keys() {
        return counts.table();
    }
}
