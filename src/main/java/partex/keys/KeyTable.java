package partex.keys;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;
import partex.job.input.Utf8;
import partex.job.key.KeyType;
import partex.job.mapreduce.Tally;

/** Keys with their records and bytes, a row each, in no particular order. Immutable. */
public final class KeyTable implements Serializable {
    private static final long serialVersionUID = 1;

    private static final int MAX_MARKED_BYTES = 128;

    private final KeyType type;
    private final byte[] keys;
    /** Where each key begins, and where the last one ends. */
    private final int[] starts;

    private final long[] records;
    private final long[] bytes;
    private final int[] hashes;
    private final @Nullable Labels labels;

    private transient int @Nullable [] heaviest;
    private transient volatile int @Nullable [] ascending;

    KeyTable(KeyType type, byte[] keys, int[] starts, long[] records, long[] bytes, int[] hashes) {
        this(type, keys, starts, records, bytes, hashes, null);
    }

    private KeyTable(
            KeyType type,
            byte[] keys,
            int[] starts,
            long[] records,
            long[] bytes,
            int[] hashes,
            @Nullable Labels labels) {
        this.labels = labels;
        this.type = type;
        this.keys = keys;
        this.starts = starts;
        this.records = records;
        this.bytes = bytes;
        this.hashes = hashes;
    }

    public KeyType type() {
        return type;
    }

    public int size() {
        return records.length;
    }

    public long records(int row) {
        return records[row];
    }

    /** The serialized size of the row's pairs. */
    public long bytes(int row) {
        return bytes[row];
    }

    /** The {@code hashCode} of the key as Hadoop's object. */
    public int hash(int row) {
        return hashes[row];
    }

    public byte[] key(int row) {
        return Arrays.copyOfRange(keys, starts[row], starts[row + 1]);
    }

    /** The key for people to read. */
    public String text(int row) {
        return labels == null ? type.show(keys, starts[row], starts[row + 1]) : labels.text(row);
    }

    /** This table with a text for each row, for keys that are the serialized form of a class that only a worker has. */
    public KeyTable withLabels(IntFunction<String> textOfRow) {
        return new KeyTable(type, keys, starts, records, bytes, hashes, Labels.of(size(), textOfRow));
    }

    /** Fills a key that came from {@link KeyType#newKey}. */
    public void load(int row, Writable key) {
        type.set(key, keys, starts[row], starts[row + 1]);
    }

    public long fingerprint(int row) {
        return Tally.fingerprint(keys, starts[row], starts[row + 1]);
    }

    public boolean keyEquals(int row, byte[] other, int start, int end) {
        return Arrays.equals(keys, starts[row], starts[row + 1], other, start, end);
    }

    /** The rows that have this key: one, unless the table lists a key once for each of its reducers or bins. */
    public IntStream rowsOf(byte[] key) {
        int hash = type.hash(key, key.length);
        return IntStream.range(0, size()).filter(row -> hashes[row] == hash && keyEquals(row, key, 0, key.length));
    }

    /** The first row whose key is not UTF-8, if any. */
    public OptionalInt firstNotUtf8() {
        return type != KeyType.TEXT || Utf8.isAscii(keys, 0, keys.length)
                ? OptionalInt.empty()
                : IntStream.range(0, size())
                        .filter(row -> !Utf8.isValid(keys, starts[row], starts[row + 1]))
                        .findFirst();
    }

    /** Orders two rows as Hadoop sorts their keys. */
    public int compareKeys(int left, int right) {
        return type == KeyType.TEXT
                ? Arrays.compareUnsigned(keys, starts[left], starts[left + 1], keys, starts[right], starts[right + 1])
                : type.compare(keys, starts[left], starts[left + 1], keys, starts[right], starts[right + 1]);
    }

    /** Orders two rows heaviest first, and equal ones by key. */
    public int compareLoads(int left, int right) {
        int order = Long.compare(records[right], records[left]);
        return order != 0 ? order : compareKeys(left, right);
    }

    /** Up to {@code count} rows, heaviest first. */
    public synchronized int[] heaviest(int count) {
        int wanted = Math.min(count, size());
        if (heaviest == null || heaviest.length < wanted) {
            FirstRows first = new FirstRows(Math.max(256, wanted + wanted / 2), this::compareLoads);
            for (int row = 0; row < size(); row++) {
                first.offer(row);
            }
            heaviest = first.sorted();
        }
        return Arrays.copyOf(heaviest, wanted);
    }

    /** All rows in Hadoop's order of keys. The first call sorts; callers must not change the array. */
    public int[] ascending() {
        int[] rows = ascending;
        if (rows == null) {
            long[] marked = LongStream.range(0, size()).toArray();
            sort(marked, 0, marked.length, 0);
            rows = Arrays.stream(marked).mapToInt(row -> (int) row).toArray();
            ascending = rows;
        }
        return rows;
    }

    /** Sorts rows whose keys agree up to a depth. Marking each with its next four bytes spares most visits to the keys. */
    private void sort(long[] marked, int from, int to, int depth) {
        if (to - from < 8 || depth > MAX_MARKED_BYTES) {
            int[] rows = new int[to - from];
            Arrays.setAll(rows, at -> (int) marked[from + at]);
            Rows.sort(rows, this::compareKeys);
            for (int at = from; at < to; at++) {
                marked[at] = rows[at - from];
            }
            return;
        }
        for (int at = from; at < to; at++) {
            marked[at] = (long) markOf((int) marked[at], depth) << 32 | (int) marked[at];
        }
        Arrays.parallelSort(marked, from, to);
        for (int start = from, end = from; start < to; start = end) {
            while (end < to && marked[end] >> 32 == marked[start] >> 32) {
                end++;
            }
            if (end - start > 1) {
                sort(marked, start, end, depth + Integer.BYTES);
            }
        }
    }

    /** Four bytes of a key, with zeros past its end, as an int that sorts as they do. A number begins with its sign. */
    private int markOf(int row, int depth) {
        int mark = 0;
        for (int at = starts[row] + depth; at < starts[row] + depth + Integer.BYTES; at++) {
            mark = mark << 8 | (at < starts[row + 1] ? keys[at] & 0xFF : 0);
        }
        return depth == 0 && type != KeyType.TEXT ? mark : mark ^ Integer.MIN_VALUE;
    }

    /** The heap that this table takes. */
    public long memory() {
        return keys.length + 24L * size() + (labels == null ? 0 : labels.memory());
    }

    /** Part of a key's records, for {@link #withParts}. */
    public record Part(int row, long records) {}

    /** This table with parts taken out of some rows and appended as rows of their own. Bytes go in proportion. */
    public KeyTable withParts(List<Part> parts) {
        int size = size() + parts.size();
        int more = parts.stream()
                .mapToInt(part -> starts[part.row + 1] - starts[part.row])
                .sum();
        KeyTable table = new KeyTable(
                type,
                Arrays.copyOf(keys, keys.length + more),
                Arrays.copyOf(starts, size + 1),
                Arrays.copyOf(records, size),
                Arrays.copyOf(bytes, size),
                Arrays.copyOf(hashes, size));
        int row = size();
        for (Part part : parts) {
            byte[] key = key(part.row);
            System.arraycopy(key, 0, table.keys, table.starts[row], key.length);
            table.starts[row + 1] = table.starts[row] + key.length;
            table.hashes[row] = hashes[part.row];
            table.records[row] = part.records;
            table.bytes[row] = Math.round((double) bytes[part.row] / records[part.row] * part.records);
            table.records[part.row] -= table.records[row];
            table.bytes[part.row] -= table.bytes[row];
            row++;
        }
        return table;
    }
}
