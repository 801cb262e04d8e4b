package partex.job.profile;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Adds up a key's loads. It is the combiner too. */
public final class ProfileReducer extends Reducer<Text, KeyLoad, Text, KeyLoad> {
    @Override
    protected void reduce(Text key, Iterable<KeyLoad> loads, Context task) throws IOException, InterruptedException {
        KeyLoad total = new KeyLoad();
        for (KeyLoad load : loads) {
            total.records += load.records;
            total.bytes += load.bytes;
        }
        task.write(key, total);
    }
}
