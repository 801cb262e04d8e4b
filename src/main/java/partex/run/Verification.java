package partex.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.mapreduce.TaskCounter;
import partex.experiment.Settings;
import partex.job.mapreduce.RecordMapper;
import partex.preview.Figures;
import partex.preview.Intake;
import partex.preview.Loads;
import partex.preview.Preview;

/** Compares what tasks observed with the preview, slot by slot, and with Hadoop's own counters. */
public final class Verification {
    /** The slot is -1 for a difference in the totals. */
    public record Difference(int slot, String message) {}

    private final Preview preview;
    private final Observed observed;
    private final List<Difference> differences = new ArrayList<>();

    private Verification(Preview preview, Observed observed) {
        this.preview = preview;
        this.observed = observed;
    }

    public static List<Difference> compare(Preview preview, Observed observed) {
        Verification verification = new Verification(preview, observed);
        verification.compareSlots();
        verification.compareCounters();
        return List.copyOf(verification.differences);
    }

    private void compareSlots() {
        boolean binning = preview.experiment().isBinning();
        long[] checksums = preview.distribution().checksums();
        for (int slot = 0; slot < checksums.length; slot++) {
            String fault = checksums[slot] == observed.checksums()[slot] ? "" : "got other keys than predicted";
            for (Loads.Measure measure : List.of(Loads.Measure.KEYS, Loads.Measure.BYTES, Loads.Measure.RECORDS)) {
                long predicted = preview.loads().by(measure)[slot];
                long got = observed.loads().by(measure)[slot];
                boolean comparable = measure != Loads.Measure.KEYS
                        || !(binning || preview.distribution().isEstimated());
                if (comparable && got != predicted) {
                    fault = "got " + Figures.count(got) + " " + measure.name().toLowerCase(Locale.ROOT) + ", not "
                            + Figures.count(predicted);
                }
            }
            if (!fault.isEmpty()) {
                differences.add(new Difference(
                        slot, (binning ? "bin " : "reducer ") + Figures.key(preview.slotName(slot)) + " " + fault));
            }
        }
    }

    private void compareCounters() {
        Intake intake = preview.profile().intake();
        expect(TaskCounter.MAP_INPUT_RECORDS, intake.records() + intake.filtered() + intake.rejected());
        expect(RecordMapper.Records.REJECTED_RECORDS, intake.rejected());
        if (preview.experiment().isBinning()) {
            expect(RecordMapper.Records.UNBINNED_RECORDS, intake.unbinned());
            return;
        }
        expect(
                TaskCounter.REDUCE_INPUT_RECORDS,
                Arrays.stream(observed.received()).sum());
        if (!preview.experiment().has(Settings.MAPPER)) { // its comparators may put several keys into a group
            expect(
                    TaskCounter.REDUCE_INPUT_GROUPS,
                    Arrays.stream(observed.loads().keys()).sum());
        }
        if (!preview.aggregatesInMapper()) {
            expect(TaskCounter.MAP_OUTPUT_RECORDS, observed.loads().total());
            expect(
                    TaskCounter.MAP_OUTPUT_BYTES,
                    Arrays.stream(observed.loads().bytes()).sum());
        }
    }

    private void expect(Enum<?> counter, long expected) {
        long counted = observed.counters().getOrDefault(counter.name(), 0L);
        if (counted != expected && !observed.counters().isEmpty()) {
            differences.add(new Difference(
                    -1,
                    "Hadoop counted " + Figures.count(counted) + " " + counter + ", not " + Figures.count(expected)));
        }
    }
}
