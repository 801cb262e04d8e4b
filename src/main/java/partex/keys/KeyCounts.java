package partex.keys;

import java.io.Serializable;
import java.util.Map;

/**
 * What a {@link KeyCounter} found.
 *
 * @param table a row for each key and tag
 * @param tags each row's tag
 * @param rests by tag, what did not fit the memory budget and so has no row; usually empty
 */
public record KeyCounts(KeyTable table, int[] tags, Map<Integer, Rest> rests) implements Serializable {
    /** Exact but for {@code keys}, which is an estimate. */
    public record Rest(long records, long bytes, long keys, long checksum) implements Serializable {}

    public boolean isComplete() {
        return rests.isEmpty();
    }

    /** The rows that the table would have with memory enough. */
    public long rows() {
        return table.size() + rests.values().stream().mapToLong(Rest::keys).sum();
    }
}
