package partex.diagnosis;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import partex.experiment.Experiment;
import partex.experiment.Fix;
import partex.experiment.Setting;
import partex.experiment.Settings;
import partex.experiment.StrategyKind;
import partex.preview.Figures;
import partex.preview.KeyProfile;
import partex.preview.Loads;
import partex.preview.Preview;
import partex.preview.Progress;
import partex.strategy.Strategies;

/** Tries changes out on the key table, so that each can be offered with its real outcome. */
public final class Advisor {
    private static final int[] USUAL_COUNTS = {2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128, 256};

    /**
     * What a change would do.
     *
     * @param largestLoad the pairs that reach the largest reducer; behind a combiner, the most that can
     */
    public record Option(Fix fix, long largestLoad, double imbalance) {
        public boolean isBound() {
            return fix.result().combines();
        }

        /** Like {@code 1.02×}, or {@code at most 1,200 pairs}. */
        public String outcome() {
            return isBound() ? "≤ " + Figures.count(largestLoad, "pair") : Figures.times(imbalance);
        }
    }

    /** A strategy's imbalance at each of some reducer counts; not a number where the job would fail. */
    public record HeatRow(StrategyKind strategy, double[] imbalances) {}

    private final Strategies strategies;

    public Advisor(Strategies strategies) {
        this.strategies = strategies;
    }

    /** The preview as it stands, in the terms of an option. */
    public static Option current(Preview preview) {
        return option(
                new Fix("As it is", preview.experiment()),
                preview.experiment().combines()
                        ? preview.mostAfterCombiner()
                        : preview.loads().records());
    }

    private static Option option(Fix fix, long[] loads) {
        return new Option(fix, loads[Loads.largest(loads)], Loads.imbalance(loads));
    }

    /** Empty if the job would fail, or if finding out would take a pass over the input. */
    public Optional<Option> tryOut(Preview preview, Fix fix) {
        Experiment changed = fix.result();
        KeyProfile profile = preview.profile();
        if (changed.isBinning()
                || !changed.upTo(Setting.Stage.MAP).equals(preview.experiment().upTo(Setting.Stage.MAP))) {
            return Optional.empty();
        }
        if (changed.combines() && changed.without(Settings.COMBINER).equals(preview.experiment())) {
            return Optional.of(option(fix, preview.mostAfterCombiner()));
        }
        return strategies
                .quickLoads(changed, profile)
                .map(loads -> option(
                        fix,
                        changed.combines()
                                ? strategies
                                        .route(changed, profile, Progress.NONE)
                                        .distribution()
                                        .mostAfterCombiner(profile.splits().size())
                                : loads.records()));
    }

    /** The changes that lighten the largest reducer: a combiner first, since it lightens all, then the best first. */
    public List<Option> advise(Preview preview) {
        Experiment experiment = preview.experiment();
        if (experiment.isBinning()) {
            return List.of();
        }
        Fixes fixes = new Fixes(experiment)
                .combiner()
                .rehash()
                .balanced()
                .salted()
                .add("Hash the keys", experiment.without(Settings.STRATEGY));
        betterCount(preview).ifPresent(fixes::reducers);
        double worthwhile = preview.wouldFail()
                ? Double.MAX_VALUE
                : 0.98 * (double) current(preview).largestLoad();
        return fixes.list().stream()
                .flatMap(fix -> tryOut(preview, fix).stream())
                .filter(option -> option.largestLoad < worthwhile)
                .sorted(Comparator.comparing((Option option) -> option.isBound() == experiment.combines())
                        .thenComparing(Option::largestLoad))
                .toList();
    }

    /** The nearby reducer count with the lightest largest reducer. */
    private OptionalInt betterCount(Preview preview) {
        int reducers = preview.experiment().reducers();
        int reach = Math.max(3, Math.min(12, reducers / 4));
        OptionalInt best = OptionalInt.empty();
        double lightest = Double.MAX_VALUE;
        for (int count = Math.max(2, reducers - reach);
                count <= Math.min(Settings.MAX_REDUCERS, reducers + reach);
                count++) {
            long load = largestLoad(preview, count);
            if (load >= 0 && (double) load < 0.99 * lightest) {
                lightest = (double) load;
                best = OptionalInt.of(count);
            }
        }
        return best;
    }

    /** The records of the largest reducer at another count, or -1 if the job would fail or that is not known. */
    public long largestLoad(Preview preview, int reducers) {
        Progress.checkCancelled();
        return strategies
                .quickLoads(preview.experiment().with(Settings.REDUCERS, reducers), preview.profile())
                .map(Loads::largestLoad)
                .orElse(-1L);
    }

    /** {@link #largestLoad} for each count from 1. {@code soFar} is shown the curve as it grows. */
    public long[] curve(Preview preview, int most, Consumer<long[]> soFar) {
        long[] largest = new long[most];
        Arrays.fill(largest, -1);
        for (int count = 1; count <= most; count++) {
            largest[count - 1] = largestLoad(preview, count);
            if (count % 16 == 0) {
                soFar.accept(largest.clone());
            }
        }
        return largest;
    }

    /** The reducer counts of a heat map: usual ones, with the experiment's own in place of the nearest. */
    public static int[] heatCounts(Experiment experiment) {
        int[] counts = USUAL_COUNTS.clone();
        int found = Arrays.binarySearch(counts, experiment.reducers());
        if (found < 0 && experiment.reducers() > 1) {
            counts[Math.min(-found - 1, counts.length - 1)] = experiment.reducers();
        }
        return counts;
    }

    /** The strategies of a heat map: those that need no settings, and the experiment's own. */
    public static List<StrategyKind> heatStrategies(Experiment experiment) {
        Stream<StrategyKind> usual = experiment.has(Settings.MAPPER)
                ? Stream.of(StrategyKind.HASH)
                : Stream.of(
                        StrategyKind.HASH,
                        StrategyKind.REHASH,
                        StrategyKind.RANGE,
                        StrategyKind.BALANCED,
                        StrategyKind.SALTED);
        return Stream.concat(usual, Stream.of(experiment.strategy())).distinct().toList();
    }

    public HeatRow heatRow(Preview preview, StrategyKind strategy, int[] counts) {
        Experiment experiment = preview.experiment().with(Settings.STRATEGY, strategy);
        return new HeatRow(
                strategy,
                Arrays.stream(counts)
                        .mapToDouble(count -> {
                            Progress.checkCancelled();
                            return strategies
                                    .quickLoads(experiment.with(Settings.REDUCERS, count), preview.profile())
                                    .map(Loads::imbalance)
                                    .orElse(Double.NaN);
                        })
                        .toArray());
    }
}
