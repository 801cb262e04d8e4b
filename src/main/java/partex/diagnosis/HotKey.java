package partex.diagnosis;

import java.util.Arrays;
import java.util.Optional;
import partex.keys.KeyTable;
import partex.preview.Distribution;
import partex.preview.Figures;
import partex.preview.Finding;
import partex.preview.Preview;

/** One key has more than a fair share, so no partitioner that keeps keys whole can even out the reducers. */
final class HotKey {
    private HotKey() {}

    static Optional<Finding> check(Preview preview) {
        Distribution distribution = preview.distribution();
        double share = preview.loads().fairShare();
        if (preview.floor() <= 1.02 || preview.loads().imbalance() <= 1.05) {
            return Optional.empty();
        }
        KeyTable keys = distribution.keys();
        int[] hot = Arrays.stream(keys.heaviest(preview.loads().slots()))
                .filter(row -> keys.records(row) > Math.ceil(share) && keys.records(row) > 1.02 * share)
                .toArray();
        if (hot.length == 0
                || !(Skew.standsOut(preview, keys.records(hot[0]))
                        || (preview.keys() == 1 && keys.records(hot[0]) >= 4))) {
            return Optional.empty();
        }
        long records = keys.records(hot[0]);
        String others = hot.length == 1
                ? ""
                : " Also over it: " + Skew.describe(keys, Arrays.copyOfRange(hot, 1, hot.length), 3) + ".";
        String message = Skew.subject("The key ", keys.text(hot[0])) + " has " + Figures.count(records, "record") + ", "
                + Figures.percent(records, preview.loads().total()) + " of all; a fair share is " + Figures.mean(share)
                + "." + others + " "
                + Skew.afterCombiner(
                        preview,
                        distribution.slotOf(hot[0]),
                        "All of a key goes to one reducer, so more reducers will not help.");
        Fixes fixes = new Fixes(preview.experiment()).combiner().salted();
        return Optional.of(new Finding(
                Finding.Kind.HOT_KEY,
                Skew.severity(preview),
                hot.length == 1
                        ? "One key is too big for a reducer"
                        : Figures.count(hot.length) + " keys are too big for a reducer",
                message,
                Arrays.stream(hot).mapToObj(distribution::slotOf).distinct().toList(),
                (preview.loads().imbalance() > 1.02 * preview.floor() ? fixes.balanced() : fixes).list()));
    }
}
