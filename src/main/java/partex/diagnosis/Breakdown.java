package partex.diagnosis;

import java.util.Arrays;
import partex.keys.KeyTable;
import partex.preview.Figures;
import partex.preview.Loads;
import partex.preview.Preview;

/**
 * The largest reducer's records in three parts.
 *
 * @param fair what every reducer would have if all had the same
 * @param forced what heavy keys add to that, wherever they go
 * @param removable the most that a better partitioner could take away
 */
public record Breakdown(long fair, long forced, long removable) {
    private static final int WEIGHED_KEYS = 256;

    public static Breakdown of(Preview preview) {
        Loads loads = preview.loads();
        long fair = Math.min(loads.largestLoad(), (long) Math.ceil(loads.fairShare()));
        long forced = Math.max(
                0,
                Math.min(loads.largestLoad(), unavoidable(preview.distribution().keys(), loads.slots())) - fair);
        return new Breakdown(fair, forced, loads.largestLoad() - fair - forced);
    }

    /** Of the heaviest k × reducers + 1 keys, some reducer gets k + 1: at best the lightest ones. */
    private static long unavoidable(KeyTable keys, int reducers) {
        int[] rows = keys.heaviest(WEIGHED_KEYS);
        long load = 0;
        for (int k = 0, last = 0; last < rows.length; k++, last += reducers) {
            load = Math.max(
                    load,
                    Arrays.stream(rows, last - k, last + 1)
                            .mapToLong(keys::records)
                            .sum());
        }
        return load;
    }

    @Override
    public String toString() {
        return Figures.count(fair) + " fair share + " + Figures.count(forced) + " forced by heavy keys + "
                + Figures.count(removable) + " that a better partitioner could remove";
    }
}
