package partex.diagnosis;

import java.util.Arrays;
import partex.keys.KeyTable;
import partex.preview.Figures;
import partex.preview.Finding;
import partex.preview.Loads;
import partex.preview.Preview;

/** What the checks for uneven loads have in common. */
final class Skew {
    /** Up to here, loads count as even. */
    static final double EVEN = 1.1;

    private Skew() {}

    /** Behind a combiner, uneven records matter only as far as they are left uneven. */
    static Finding.Severity severity(Preview preview) {
        return preview.experiment().combines() && Loads.imbalance(preview.mostAfterCombiner()) < 1.5
                ? Finding.Severity.NOTE
                : Finding.Severity.WARNING;
    }

    /** A sentence on what the combiner leaves of this reducer's load, or the advice if there is no combiner. */
    static String afterCombiner(Preview preview, int reducer, String advice) {
        if (!preview.experiment().combines()) {
            return advice;
        }
        long[] pairs = preview.mostAfterCombiner();
        return "The combiner leaves reducer " + reducer + " at most " + Figures.count(pairs[reducer], "pair")
                + " of its " + Figures.count(preview.loads().records()[reducer]) + "; the skew that remains is about "
                + Figures.times(Loads.imbalance(pairs)) + ".";
    }

    /** Whether a key has more records than chance would give one of equally likely keys. */
    static boolean standsOut(Preview preview, long records) {
        long keys = preview.profile().counts().rows();
        double typical = (double) preview.loads().total() / keys;
        double noise = (Math.sqrt(2 * Math.log((double) keys)) + 1) * Math.sqrt(typical);
        return records > EVEN * typical
                && (records > typical + noise || (records >= 4 && keys < 20 && records >= 2 * typical));
    }

    /** A key in a sentence. One that could be taken for a figure is introduced. */
    static String subject(String introduction, String key) {
        return (key.matches("[-+0-9.,]+") ? introduction : "") + Figures.key(key);
    }

    /** Like {@code /cart (1,200)}, for the first few rows. */
    static String describe(KeyTable keys, int[] rows, int limit) {
        return Figures.list(
                Arrays.stream(rows)
                        .limit(limit)
                        .mapToObj(row -> Figures.key(keys.text(row)) + " (" + Figures.count(keys.records(row)) + ")")
                        .toList(),
                rows.length);
    }
}
