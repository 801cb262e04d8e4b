package partex.strategy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import partex.job.strategy.Plan;
import partex.keys.KeyCounts;
import partex.keys.KeyTable;
import partex.preview.Loads;

/** Fits a {@link Plan} to a key table: heavy keys heaviest first on the lightest reducer, the tail in the room left. */
final class Planner {
    /** A key is heavy if it has more than this part of a fair share, which is then the most that the tail can be off. */
    private static final double HEAVY = 1 / 200.0;

    private static final int MAX_HEAVY_KEYS = 50_000;
    /** A key is split only if it would take a reducer this far over a fair share. */
    private static final double TOLERANCE = 1.02;

    /** A plan, the table's row for each of its heavy keys, and the records that it gives each reducer. */
    record Fitted(Plan plan, int[] rows, Loads loads) {}

    private record Placed(int row, int[] reducers, long[] shares) {}

    private final KeyTable keys;
    private final long[] survey;
    private final long total;
    /** The records of keys that the table lacks. */
    private final long unlisted;

    private final long[] loads;
    private final PriorityQueue<Integer> lightest;

    /** The survey is the {@link Tail}'s. */
    Planner(KeyCounts counts, long[] survey, int reducers) {
        this.survey = survey;
        keys = counts.table();
        unlisted = counts.rests().values().stream()
                .mapToLong(KeyCounts.Rest::records)
                .sum();
        total = survey[Plan.BUCKETS] + unlisted;
        loads = new long[reducers];
        lightest = new PriorityQueue<>(
                Comparator.<Integer>comparingLong(reducer -> loads[reducer]).thenComparing(reducer -> reducer));
        IntStream.range(0, reducers).forEach(lightest::add);
    }

    Fitted fit(boolean maySplit) {
        long share = (total + loads.length - 1) / loads.length;
        long ceiling = maySplit ? Math.max(share, (long) (TOLERANCE * total / loads.length)) : Long.MAX_VALUE;
        double threshold = HEAVY * total / loads.length;
        List<Placed> placed = new ArrayList<>();
        for (int row : heavyRows(threshold)) {
            placed.add(place(row, share, ceiling));
        }
        placed.sort(Comparator.comparing(key -> key.reducers.length == 1));
        int[] rows = placed.stream().mapToInt(Placed::row).toArray();
        Plan plan = new Plan(
                keys.type(),
                Arrays.stream(rows).mapToObj(keys::key).toArray(byte[][]::new),
                placed.stream().map(Placed::reducers).toArray(int[][]::new),
                placed.stream().map(Placed::shares).toArray(long[][]::new),
                shareOutTail(rows));
        return new Fitted(plan, rows, new Loads(loads, new long[loads.length], new long[loads.length]));
    }

    /** Heaviest first. */
    private int[] heavyRows(double threshold) {
        for (int count = 256; ; count = Math.min(MAX_HEAVY_KEYS, 8 * count)) {
            int[] rows = keys.heaviest(count);
            if (rows.length < count || count == MAX_HEAVY_KEYS || keys.records(rows[count - 1]) <= threshold) {
                return Arrays.stream(rows)
                        .takeWhile(row -> keys.records(row) > threshold)
                        .toArray();
            }
        }
    }

    private Placed place(int row, long share, long ceiling) {
        IntStream.Builder reducers = IntStream.builder();
        LongStream.Builder shares = LongStream.builder();
        for (long left = keys.records(row); left > 0; ) {
            int reducer = lightest.remove();
            long taken = left <= ceiling - loads[reducer] ? left : share - loads[reducer];
            loads[reducer] += taken;
            left -= taken;
            reducers.add(reducer);
            shares.add(taken);
            lightest.add(reducer);
        }
        return new Placed(row, reducers.build().toArray(), shares.build().toArray());
    }

    /** Gives each reducer the stretch of buckets that fills it to a common level. */
    private int[] shareOutTail(int[] heavyRows) {
        Tail buckets = new Tail(keys, survey, heavyRows);
        long tail = total - Arrays.stream(loads).sum();
        // With no tail yet, keys that are still unseen get the room that a little more input would have.
        double level = level(Math.max(tail, 1) * (tail == 0 ? total / 10.0 + 1 : 1));
        double room = Arrays.stream(loads)
                .mapToDouble(load -> Math.max(0, level - load))
                .sum();
        double unseen = (unlisted + 1e-3) / Plan.BUCKETS; // each bucket's part of what the table does not show
        double all = tail + 1e-3;

        int[] ends = new int[loads.length];
        int bucket = 0;
        double roomSoFar = 0;

        for (int reducer = 0; reducer < loads.length; reducer++) {
            roomSoFar += Math.max(0, level - loads[reducer]);
            double goal = roomSoFar >= room * (1 - 1e-12) ? Double.MAX_VALUE : all * roomSoFar / room;
            ends[reducer] = level > loads[reducer] ? buckets.endAt(goal, bucket, unseen) : bucket;
            loads[reducer] += buckets.before(ends[reducer]) - buckets.before(bucket);
            bucket = ends[reducer];
        }
        return ends;
    }

    /** The load up to which this many more records fill the lighter reducers. */
    private double level(double records) {
        long[] sorted = Arrays.stream(loads).sorted().toArray();
        double sum = records;
        int filled = 0;
        do {
            sum += sorted[filled++];
        } while (filled < sorted.length && sum / filled > sorted[filled]);
        return sum / filled;
    }
}
