package partex.job.mapreduce;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Reducer;
import partex.job.Initializer;
import partex.job.input.Values;
import partex.job.key.KeyType;

/** Writes each key's total, or its lines unchanged, and keeps a {@link Tally} of all that it is given. */
public final class TallyingReducer extends Reducer<Writable, Writable, Writable, Writable> {
    private final long started = System.nanoTime();
    private final Tally tally = new Tally();
    private final Values keyBytes = new Values();
    private KeyType keyType;

    @Initializer
    @Override
    protected void setup(Context task) {
        keyType = TaskPlan.of(task).spec.keyType;
    }

    @Override
    protected void reduce(Writable key, Iterable<Writable> values, Context task)
            throws IOException, InterruptedException {
        long records = 0;
        long bytes = 0;
        Writable total = null;
        for (Writable value : values) {
            tally.received++;
            if (value instanceof Text) {
                records++;
                bytes += KeyType.TEXT.serializedSize(((Text) value).getLength());
                task.write(value, NullWritable.get());
            } else if (total == null) {
                total = Totals.copy(value);
            } else {
                Totals.add(total, value);
            }
        }
        if (total != null) {
            records = Totals.records(total);
            bytes = Totals.bytes(total);
            task.write(key, total);
        }
        keyType.bytesOf(key, keyBytes);
        tally.keys++;
        tally.add(
                keyBytes.array(0),
                keyBytes.start(0),
                keyBytes.end(0),
                records,
                bytes + records * keyType.serializedSize(keyBytes.length(0)));
    }

    @Override
    protected void cleanup(Context task) throws IOException, InterruptedException {
        tally.saveOfReducer(task, started);
    }
}
