package partex.keys;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import org.apache.hadoop.io.WritableUtils;

/** A table of keys on this machine's disk, which can be of any size. Another JVM can read it too. */
public record KeyFile(String path, long rows) implements Serializable {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int ROWS_PER_TICK = 1 << 16;

    /** Takes one row. The bin is empty outside a binning job. */
    @FunctionalInterface
    public interface Visitor {
        void visit(byte[] bin, byte[] key, long records, long bytes);
    }

    /** Writes the rows of a new file. */
    public static final class Writer implements Closeable {
        private final Path file;
        private final DataOutputStream out;
        private long rows;

        public Writer(Path file) throws IOException {
            this.file = file;
            out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES));
        }

        public void add(byte[] bin, byte[] key, long records, long bytes) throws IOException {
            for (byte[] text : List.of(bin, key)) {
                WritableUtils.writeVInt(out, text.length);
                out.write(text);
            }
            WritableUtils.writeVLong(out, records);
            WritableUtils.writeVLong(out, bytes);
            rows++;
        }

        /** The file, to be read once this is closed. */
        public KeyFile written() {
            return new KeyFile(file.toString(), rows);
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }

    /** {@code tick} hears the fraction done. */
    public void read(Visitor visitor, DoubleConsumer tick) {
        try (DataInputStream in =
                new DataInputStream(new BufferedInputStream(new FileInputStream(path), BUFFER_BYTES))) {
            for (long row = 0; row < rows; row++) {
                if (row % ROWS_PER_TICK == 0) {
                    if (Thread.currentThread().isInterrupted()) {
                        throw new CancellationException();
                    }
                    tick.accept((double) row / (double) rows);
                }
                visitor.visit(text(in), text(in), WritableUtils.readVLong(in), WritableUtils.readVLong(in));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("The table of keys cannot be read: " + e.getMessage(), e);
        }
    }

    private static byte[] text(DataInputStream in) throws IOException {
        byte[] text = new byte[WritableUtils.readVInt(in)];
        in.readFully(text);
        return text;
    }
}
