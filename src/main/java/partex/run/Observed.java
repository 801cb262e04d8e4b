package partex.run;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import partex.job.mapreduce.Tally;
import partex.preview.Loads;

/**
 * What the tasks of a job really saw, by reducer or bin.
 *
 * @param received the pairs that arrived, after any combiner
 * @param millis how long each reducer took to reduce
 * @param hosts where each ran; empty for a local job
 * @param counters Hadoop's own; empty if they could not be fetched
 */
public record Observed(
        Loads loads, long[] checksums, long[] received, long[] millis, String[] hosts, Map<String, Long> counters)
        implements Serializable {

    static Observed of(List<Tally> tallies, int slots, Map<String, Long> counters) {
        Observed observed = new Observed(
                new Loads(slots), new long[slots], new long[slots], new long[slots], new String[slots], counters);
        Arrays.fill(observed.hosts, "");
        for (Tally tally : tallies) {
            observed.loads.records()[tally.slot] += tally.records;
            observed.loads.bytes()[tally.slot] += tally.bytes;
            observed.loads.keys()[tally.slot] += tally.keys;
            observed.checksums[tally.slot] += tally.checksum;
            observed.received[tally.slot] += tally.received;
            observed.millis[tally.slot] += tally.millis;
            observed.hosts[tally.slot] = tally.host;
        }
        return observed;
    }
}
