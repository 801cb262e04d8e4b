package partex.preview;

import java.util.List;
import partex.job.strategy.PartitionerSpec;

/**
 * What a strategy makes of a profile.
 *
 * @param findings what only the strategy can know, such as that a script threw
 * @param printed what the user's code printed
 * @param keyOnly whether the reducer depends on nothing but the key
 */
public record Routing(
        PartitionerSpec partitioner,
        Distribution distribution,
        boolean keyOnly,
        List<Finding> findings,
        String printed) {
    public Routing(PartitionerSpec partitioner, Distribution distribution, boolean keyOnly) {
        this(partitioner, distribution, keyOnly, List.of(), "");
    }
}
