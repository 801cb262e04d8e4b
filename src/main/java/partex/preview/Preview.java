package partex.preview;

import java.util.List;
import java.util.stream.IntStream;
import partex.experiment.Experiment;
import partex.experiment.Settings;
import partex.job.input.Utf8;
import partex.keys.KeyTable;

/** The prediction for an experiment. */
public record Preview(Experiment experiment, KeyProfile profile, Routing routing, List<Finding> findings) {
    /** Below this, Hadoop's own combiner is quick, and shows its work in the counters. */
    private static final long AGGREGATE_FROM_BYTES = 16 << 20;

    public Distribution distribution() {
        return routing.distribution();
    }

    public Loads loads() {
        return distribution().loads();
    }

    /** The distinct keys. */
    public long keys() {
        if (!experiment.isBinning() || !profile.counts().isComplete()) {
            return profile.counts().rows();
        }
        KeyTable table = profile.keys(); // has a key once for each of its bins
        long[] prints = IntStream.range(0, table.size())
                .mapToLong(table::fingerprint)
                .sorted()
                .toArray();
        return IntStream.range(0, prints.length)
                .filter(at -> at == 0 || prints[at] != prints[at - 1])
                .count();
    }

    /** The heaviest key over the mean load, at least 1: no partitioner that keeps keys whole does better. */
    public double floor() {
        double share = (loads().total() + distribution().illegalRecords()) / (double) Math.max(1, loads().slots());
        int[] heaviest = profile.keys().heaviest(1);
        return heaviest.length == 0 || share == 0
                ? 1
                : Math.max(1, profile.keys().records(heaviest[0]) / share);
    }

    public boolean wouldFail() {
        return findings.stream().anyMatch(finding -> finding.severity() == Finding.Severity.ERROR);
    }

    /** A bin's name, or a reducer's number. */
    public String slotName(int slot) {
        if (!experiment.isBinning()) {
            return Integer.toString(slot);
        }
        byte[] name = profile.bins().get(slot);
        return Utf8.show(name, 0, name.length);
    }

    /** For each reducer, the most pairs that a combiner leaves. The least is its number of keys. */
    public long[] mostAfterCombiner() {
        return distribution().mostAfterCombiner(profile.splits().size());
    }

    /** Whether the job's mappers would do the combiner's work themselves, in memory. */
    public boolean aggregatesInMapper() {
        return experiment.combines()
                && routing.keyOnly()
                && !experiment.has(Settings.MAPPER)
                && profile.source().bytes() > AGGREGATE_FROM_BYTES;
    }
}
