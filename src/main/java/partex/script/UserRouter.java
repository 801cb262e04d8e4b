package partex.script;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.jspecify.annotations.Nullable;
import partex.experiment.Experiment;
import partex.experiment.Settings;
import partex.job.strategy.PartitionerSpec;
import partex.keys.KeyTable;
import partex.preview.Distribution;
import partex.preview.Finding;
import partex.preview.KeyProfile;
import partex.preview.Loads;
import partex.preview.Preview;
import partex.preview.Progress;
import partex.preview.Routing;
import partex.script.trial.Doubt;
import partex.script.trial.Fault;
import partex.script.trial.FirstPartitions;
import partex.script.trial.GroupKeys;
import partex.script.trial.Input;
import partex.script.trial.Outcome;
import partex.script.trial.RouteKeys;
import partex.script.trial.RouteRecords;
import partex.script.trial.Setup;

/** Has the worker route keys or records, and turns what it saw into findings. */
final class UserRouter {
    private final Sandbox sandbox;
    private final Mappers mappers;
    private volatile String printed = "";
    /** The last experiment whose code hung, exited or proved unstable, without its reducer count. Curves do not try it again. */
    private volatile Experiment unfit = Experiment.EMPTY;

    private volatile @Nullable Grouped grouped;

    private record Grouped(WeakReference<KeyTable> table, List<String> comparators, Outcome<int[]> groups) {}

    /** What the worker answered. After a fault that ended the trial, no key has a reducer. */
    private record Routed(Distribution distribution, List<Doubt> doubts, Outcome<?> outcome, boolean byRecord) {
        boolean isUnstable() {
            return doubts.stream().anyMatch(doubt -> doubt.kind() != Doubt.Kind.STRING_HASH);
        }
    }

    UserRouter(Sandbox sandbox, Mappers mappers) {
        this.sandbox = sandbox;
        this.mappers = mappers;
    }

    String printed() {
        return printed;
    }

    void forgetPrinted() {
        printed = "";
    }

    PairClasses pairsOf(KeyProfile profile) {
        return mappers.scanOf(profile).map(Mappers.Scanned::pairs).orElseGet(() -> PairClasses.of(profile.spec()));
    }

    /** The routing if the user's mapper failed or emitted nothing, so that there is nothing to route. */
    Optional<Routing> withoutKeys(Experiment experiment, KeyProfile profile) {
        return mappers.scanOf(profile)
                .filter(scan -> profile.keys().size() == 0)
                .map(scan -> {
                    printed = scan.printed();
                    return new Routing(
                            Programs.builtIn(PartitionerSpec.of(HashPartitioner.class), experiment, scan.pairs())
                                    .spec(),
                            nowhere(profile, experiment),
                            true,
                            Stream.ofNullable(scan.fault())
                                    .map(fault -> ScriptError.of(fault, experiment, profile, false))
                                    .toList(),
                            scan.printed());
                });
    }

    Routing route(Program program, Experiment experiment, KeyProfile profile, Progress progress) {
        Routed routed =
                ask(program, experiment, profile, fraction -> progress.update("Running the partitioner", fraction));
        Fault fault = routed.outcome.fault();
        if (routed.isUnstable() || (fault != null && fault.spoilsWorker())) {
            unfit = experiment.without(Settings.REDUCERS);
        }
        List<Finding> findings = new ArrayList<>();
        if (fault != null) {
            findings.add(ScriptError.of(fault, experiment, profile, routed.byRecord));
        } else {
            Optional<SplitKeys> split = splitKeys(program, experiment, profile, routed, findings);
            findings.addAll(
                    new CodeChecks(experiment, program.traits(), routed.distribution).findings(routed.doubts, split));
        }
        String text = (routed.byRecord
                        ? ""
                        : mappers.scanOf(profile).map(Mappers.Scanned::printed).orElse(""))
                + routed.outcome.printed();
        printed = text;
        boolean keyOnly = !program.traits().readsValue() && !program.traits().mayKeepState() && !routed.isUnstable();
        return new Routing(program.spec(), routed.distribution, keyOnly, List.copyOf(findings), text);
    }

    private Routed ask(Program program, Experiment experiment, KeyProfile profile, DoubleConsumer progress) {
        Setup setup = setup(program, experiment, profile);
        if (experiment.reducers() == 1) {
            return new Routed(new Distribution(profile.counts(), 1), List.of(), new Outcome<>(null, null, ""), false);
        }
        if (program.needsOnlyKeys(experiment) && profile.counts().isComplete()) {
            Outcome<RouteKeys.Result> outcome =
                    sandbox.run(new RouteKeys(setup, program.traits().readsValue(), true), profile.keys(), progress);
            RouteKeys.Result result = outcome.result();
            Routed routed = result == null
                    ? new Routed(nowhere(profile, experiment), List.of(), outcome, false)
                    : new Routed(
                            new Distribution(profile.keys(), result.slots(), experiment.reducers()),
                            result.doubts(),
                            outcome,
                            false);
            if (!routed.isUnstable()) {
                return routed;
            }
        }
        if (program.needsOnlyKeys(experiment) && profile.stored() != null) {
            Routed routed =
                    stream(new RouteRecords(setup, Input.of(profile), profile.stored()), experiment, profile, progress);
            if (!routed.isUnstable()) {
                return routed;
            }
        }
        return stream(new RouteRecords(setup, Input.of(profile), null), experiment, profile, progress);
    }

    private Routed stream(RouteRecords trial, Experiment experiment, KeyProfile profile, DoubleConsumer progress) {
        Outcome<RouteRecords.Result> outcome = sandbox.run(trial, null, progress);
        RouteRecords.Result result = outcome.result();
        boolean byRecord = trial.table() == null;
        return result == null
                ? new Routed(nowhere(profile, experiment), List.of(), outcome, byRecord)
                : new Routed(result.distribution(), result.doubts(), outcome, byRecord);
    }

    private static Setup setup(Program program, Experiment experiment, KeyProfile profile) {
        return new Setup(program.spec(), profile.spec().keyType, experiment.reducers());
    }

    private static Distribution nowhere(KeyProfile profile, Experiment experiment) {
        int[] slots = new int[profile.keys().size()];
        Arrays.fill(slots, -1);
        return new Distribution(profile.keys(), slots, experiment.reducers());
    }

    /** A comparator that fails adds its finding. */
    private Optional<SplitKeys> splitKeys(
            Program program, Experiment experiment, KeyProfile profile, Routed routed, List<Finding> findings) {
        Distribution distribution = routed.distribution;
        if (!experiment.has(Settings.MAPPER)) {
            boolean possible = routed.byRecord
                    && (distribution.isEstimated()
                            || !profile.counts().isComplete()
                            || distribution.keys().size() > profile.keys().size());
            return possible ? SplitKeys.ofEqualKeys(distribution) : Optional.empty();
        }
        Outcome<int[]> groups = groups(setup(program, experiment, profile), experiment, distribution.keys());
        if (groups.fault() != null) {
            findings.add(ScriptError.of(groups.fault(), experiment, profile, false));
        }
        return Optional.ofNullable(groups.result()).flatMap(groupOfRow -> SplitKeys.of(distribution, groupOfRow));
    }

    /** Sorting is the slow part, and does not depend on the partitioner. */
    private Outcome<int[]> groups(Setup setup, Experiment experiment, KeyTable table) {
        List<String> comparators =
                List.of(experiment.get(Settings.SORT_COMPARATOR), experiment.get(Settings.GROUPING_COMPARATOR));
        Grouped last = grouped;
        if (last == null || !last.table.refersTo(table) || !last.comparators.equals(comparators)) {
            last = new Grouped(
                    new WeakReference<>(table), comparators, sandbox.run(new GroupKeys(setup), table, fraction -> {}));
            grouped = last;
        }
        return last.groups;
    }

    /** A pair that the code failed before gets -1. */
    int[] firstPartitions(Preview preview, int split, int count) {
        Setup setup = new Setup(
                preview.routing().partitioner(),
                preview.profile().spec().keyType,
                preview.experiment().reducers());
        int[] answers = sandbox.run(
                        new FirstPartitions(setup, Input.of(preview.profile()), split, count), null, fraction -> {})
                .result();
        return IntStream.range(0, count)
                .map(pair -> answers != null && pair < answers.length ? answers[pair] : -1)
                .toArray();
    }

    Optional<Loads> quickLoads(Program program, Experiment experiment, KeyProfile profile) {
        if (!program.needsOnlyKeys(experiment)
                || !profile.counts().isComplete()
                || experiment.without(Settings.REDUCERS).equals(unfit)) {
            return Optional.empty();
        }
        Outcome<RouteKeys.Result> outcome = sandbox.run(
                new RouteKeys(
                        setup(program, experiment, profile), program.traits().readsValue(), false),
                profile.keys(),
                fraction -> {});
        if (outcome.fault() != null && outcome.fault().spoilsWorker()) {
            unfit = experiment.without(Settings.REDUCERS);
        }
        return Optional.ofNullable(outcome.result())
                .map(result -> new Distribution(profile.keys(), result.slots(), experiment.reducers()))
                .filter(distribution -> distribution.illegalRecords() == 0)
                .map(Distribution::loads);
    }
}
