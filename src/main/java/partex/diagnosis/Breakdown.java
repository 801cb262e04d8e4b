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
 * @param forced what the heaviest key adds to that, wherever it goes
 * @param removable what a better partitioner would take away
 */
public record Breakdown(long fair, long forced, long removable) {
    public static Breakdown of(Preview preview) {
        Loads loads = preview.loads();
        long fair = Math.min(loads.largestLoad(), (long) Math.ceil(loads.fairShare()));
        KeyTable keys = preview.distribution().keys();
        long heaviest = Arrays.stream(keys.heaviest(1)).mapToLong(keys::records).sum();
        long forced = Math.max(0, Math.min(loads.largestLoad(), heaviest) - fair);
        return new Breakdown(fair, forced, loads.largestLoad() - fair - forced);
    }

    @Override
    public String toString() {
        return Figures.count(fair) + " fair share + " + Figures.count(forced) + " forced by the heaviest key + "
                + Figures.count(removable) + " that a better partitioner would remove";
    }
}
