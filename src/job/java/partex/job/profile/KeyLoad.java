package partex.job.profile;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;

/** The records that have a key, and the bytes of their pairs. */
public final class KeyLoad implements Writable {
    public long records;
    public long bytes;

    @Override
    public void write(DataOutput out) throws IOException {
        WritableUtils.writeVLong(out, records);
        WritableUtils.writeVLong(out, bytes);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        records = WritableUtils.readVLong(in);
        bytes = WritableUtils.readVLong(in);
    }
}
