package partex.keys;

import java.lang.reflect.Array;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import partex.job.key.KeyType;

/** Some rows on their way into a {@link KeyTable}. */
final class Columns {
    private final KeyType type;

    private byte[] keys;
    private long[] records;
    private long[] bytes;
    private final int[] lengths;
    private final int[] hashes;
    private final int[] tags;
    private int rows;
    private int keyBytes;

    Columns(KeyType type, int rows, int keyBytes) {
        this.type = type;

        keys = new byte[keyBytes];
        records = new long[rows];
        bytes = new long[rows];
        lengths = new int[rows];
        hashes = new int[rows];
        tags = new int[rows];
    }

    void add(int tag, byte[] key, int length, long keyRecords, long pairBytes) {
        System.arraycopy(key, 0, keys, keyBytes, length);
        keyBytes += length;
        lengths[rows] = length;
        hashes[rows] = type.hash(key, length);
        tags[rows] = tag;
        records[rows] = keyRecords;
        bytes[rows++] = pairBytes;
    }

    /** Joins the parts a column at a time, freeing each, so that the table is never in memory twice. */
    static KeyCounts join(KeyType type, List<Columns> parts, Map<Integer, KeyCounts.Rest> rests) {
        int rows = parts.stream().mapToInt(part -> part.rows).sum();
        byte[] keys =
                join(new byte[parts.stream().mapToInt(part -> part.keyBytes).sum()], 0, parts, part -> part.keys);
        parts.forEach(part -> part.keys = new byte[0]);
        long[] records = join(new long[rows], 0, parts, part -> part.records);
        parts.forEach(part -> part.records = new long[0]);
        long[] bytes = join(new long[rows], 0, parts, part -> part.bytes);
        parts.forEach(part -> part.bytes = new long[0]);
        int[] starts = join(new int[rows + 1], 1, parts, part -> part.lengths);
        for (int row = 0; row < rows; row++) {
            starts[row + 1] += starts[row];
        }
        int[] hashes = join(new int[rows], 0, parts, part -> part.hashes);
        return new KeyCounts(
                new KeyTable(type, keys, starts, records, bytes, hashes),
                join(new int[rows], 0, parts, part -> part.tags),
                rests);
    }

    private static <A> A join(A whole, int from, List<Columns> parts, Function<Columns, A> column) {
        int at = from;
        for (Columns part : parts) {
            A array = column.apply(part);
            System.arraycopy(array, 0, whole, at, Array.getLength(array));
            at += Array.getLength(array);
        }
        return whole;
    }
}
