package partex.diagnosis;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import partex.keys.KeyTable;
import partex.keys.Rows;
import partex.preview.Figures;
import partex.preview.Finding;
import partex.preview.Loads;
import partex.preview.Preview;

/** Heavy keys share a reducer, with each other or with many light ones, and that is most of why it is overloaded. */
final class HeavyKeysCollide {
    /** A key is heavy from this part of a fair share on. */
    private static final double HEAVY = 0.1;

    private HeavyKeysCollide() {}

    /** A key that is no larger than chance makes the others is heavy only if a few such keys fill a reducer. */
    private static boolean isHeavy(Preview preview, long records, double share) {
        return records >= Math.max(4, HEAVY * share)
                && (records >= Math.max(10, share / 4) || Skew.standsOut(preview, records));
    }

    static Optional<Finding> check(Preview preview) {
        Loads loads = preview.loads();
        double share = loads.fairShare();
        int reducer = loads.largest();
        long load = loads.records()[reducer];
        double removable = load - preview.floor() * share;
        if (load < 1.15 * preview.floor() * share
                || removable < 3 * Math.sqrt(share)
                || PatternedHash.isPatterned(preview)) {
            return Optional.empty();
        }
        KeyTable keys = preview.distribution().keys();
        int[] heavy = Rows.sort(
                preview.distribution()
                        .rows(slot -> slot == reducer)
                        .filter(row -> isHeavy(preview, keys.records(row), share))
                        .toArray(),
                keys::compareLoads);
        long together = Arrays.stream(heavy).mapToLong(keys::records).sum();
        // What a hot key brings is the hot key's own finding.
        long hot = heavy.length > 0 && keys.records(heavy[0]) > share ? keys.records(heavy[0]) : 0;
        if (together - hot < removable / 2) {
            return Optional.empty();
        }
        boolean alone = heavy.length == 1;
        String message = Skew.describe(keys, heavy, 5)
                + (alone ? " joins the many light keys of reducer " : " all go to reducer ") + reducer + ", which gets "
                + Figures.count(load, "record") + "; a fair share is " + Figures.mean(share) + ". "
                + Skew.afterCombiner(preview, reducer, "Placing them apart would help.");
        return Optional.of(new Finding(
                Finding.Kind.HEAVY_KEYS_COLLIDE,
                Skew.severity(preview),
                alone ? "A heavy key lands on a busy reducer" : "Heavy keys share a reducer",
                message,
                List.of(reducer),
                new Fixes(preview.experiment()).combiner().balanced().list()));
    }
}
