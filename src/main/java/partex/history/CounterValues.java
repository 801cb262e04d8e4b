package partex.history;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.mapreduce.Counters;
import org.jspecify.annotations.Nullable;

/** Hadoop's counters, and a job's own, as plain figures. */
public final class CounterValues {
    private CounterValues() {}

    /** A task or job that did not finish may have none. */
    public static Map<String, Long> byName(@Nullable Counters counters) {
        Map<String, Long> named = new LinkedHashMap<>();
        if (counters != null) {
            counters.forEach(group -> group.forEach(counter -> named.put(counter.getName(), counter.getValue())));
        }
        return named;
    }
}
