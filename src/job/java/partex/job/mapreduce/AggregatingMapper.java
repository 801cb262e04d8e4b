package partex.job.mapreduce;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Writable;
import partex.job.Initializer;
import partex.job.input.Values;
import partex.job.key.KeyNumbers;
import partex.job.key.KeyType;
import partex.job.key.MapSpec;
import partex.job.key.Pairs;

/** Adds up each key's values in memory, and sends the totals when its share of the heap is full or its split ends. */
public final class AggregatingMapper extends RecordMapper {
    private static final int ENTRY_BYTES = 90;
    private static final int SUM_COLUMN_BYTES = 100;
    /** The bytes of all keys must fit one array. */
    private static final long MAX_BUDGET = 1 << 30;

    /** By the number of the key. */
    private final List<Writable> totals = new ArrayList<>();

    private KeyNumbers numbers = new KeyNumbers();
    private KeyType keyType;
    private int entryBytes;
    private long budget;
    private long used;

    @Override
    @Initializer
    protected void setup(Context task) {
        MapSpec spec = TaskPlan.of(task).spec;
        keyType = spec.keyType;
        entryBytes = ENTRY_BYTES + SUM_COLUMN_BYTES * spec.sums.size();
        int tasks = task.getConfiguration().getInt("mapreduce.local.map.tasks.maximum", 1);
        budget = Math.min(MAX_BUDGET, Runtime.getRuntime().maxMemory() / 3 / tasks);
    }

    @Override
    protected void emit(Pairs pairs, Context task) throws IOException, InterruptedException {
        Values keys = pairs.keys();
        for (int index = 0; index < keys.count(); index++) {
            int number = numbers.numberOf(keys.array(index), keys.start(index), keys.end(index));
            if (number < totals.size()) {
                Totals.add(totals.get(number), pairs.value());
                continue;
            }
            totals.add(Totals.copy(pairs.value()));
            used += entryBytes + 2L * keys.length(index);
            if (used > budget) {
                cleanup(task);
            }
        }
    }

    @Override
    protected void cleanup(Context task) throws IOException, InterruptedException {
        Writable key = keyType.newKey();
        for (int number = 0; number < totals.size(); number++) {
            keyType.set(key, numbers.bytes(), numbers.start(number), numbers.end(number));
            task.write(key, totals.get(number));
        }
        numbers = new KeyNumbers();
        totals.clear();
        used = 0;
    }
}
