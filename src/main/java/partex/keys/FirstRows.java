package partex.keys;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** Keeps the rows that come first in some order, out of any number offered. */
public final class FirstRows {
    private final int limit;
    private final IntBinaryOperator order;
    private int[] rows = new int[4];
    private int count;
    /** Once known, a row that has {@code limit - 1} others before it: no later one can matter. */
    private int last = -1;

    public FirstRows(int limit, IntBinaryOperator order) {
        this.limit = limit;
        this.order = order;
    }

    public void offer(int row) {
        if (limit == 0 || (last >= 0 && order.applyAsInt(row, last) >= 0)) {
            return;
        }
        if (count == rows.length) {
            rows = Arrays.copyOf(count > limit ? sorted() : rows, 2 * Math.min(count, limit));
        }
        rows[count++] = row;
    }

    public int[] sorted() {
        int[] all = Rows.sort(Arrays.copyOf(rows, count), order);
        if (count > limit) {
            count = limit;
            last = all[limit - 1];
        }
        rows = Arrays.copyOf(all, Math.max(count, 1));
        return Arrays.copyOf(all, count);
    }
}
