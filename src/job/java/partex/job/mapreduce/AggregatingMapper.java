package partex.job.mapreduce;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.Writable;
import partex.job.Initializer;
import partex.job.input.Values;
import partex.job.key.KeyType;
import partex.job.key.MapSpec;
import partex.job.key.Pairs;

/** Adds up each key's values in memory, and sends the totals when its share of the heap is full or its split ends. */
public final class AggregatingMapper extends RecordMapper {
    private static final int ENTRY_BYTES = 150;
    private static final int SUM_COLUMN_BYTES = 100;

    private final Map<Writable, Writable> totals = new HashMap<>();
    private KeyType keyType;
    private Writable probe;
    private int entryBytes;
    private long budget;
    private long used;

    @Initializer
    @Override
    protected void setup(Context task) {
        MapSpec spec = TaskPlan.of(task).spec;
        keyType = spec.keyType;
        probe = keyType.newKey();
        entryBytes = ENTRY_BYTES + SUM_COLUMN_BYTES * spec.sums.size();
        budget = Runtime.getRuntime().maxMemory()
                / 3
                / task.getConfiguration().getInt("mapreduce.local.map.tasks.maximum", 1);
    }

    @Override
    protected void emit(Pairs pairs, Context task) throws IOException, InterruptedException {
        Values keys = pairs.keys();
        for (int index = 0; index < keys.count(); index++) {
            keyType.set(probe, keys.array(index), keys.start(index), keys.end(index));
            Writable total = totals.get(probe);
            if (total != null) {
                Totals.add(total, pairs.value());
                continue;
            }
            totals.put(probe, Totals.copy(pairs.value()));
            probe = keyType.newKey();
            used += entryBytes + keys.length(index);
            if (used > budget) {
                cleanup(task);
            }
        }
    }

    @Override
    protected void cleanup(Context task) throws IOException, InterruptedException {
        for (Map.Entry<Writable, Writable> entry : totals.entrySet()) {
            task.write(entry.getKey(), entry.getValue());
        }
        totals.clear();
        used = 0;
    }
}
