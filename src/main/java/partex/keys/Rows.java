package partex.keys;

import java.util.function.IntBinaryOperator;
import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.QuickSort;

/** Sorts row numbers without boxing them. */
public final class Rows {
    private Rows() {}

    /** Sorts in place, and returns the same array. */
    public static int[] sort(int[] rows, IntBinaryOperator order) {
        IndexedSortable sortable = new IndexedSortable() {
            @Override
            public int compare(int left, int right) {
                return order.applyAsInt(rows[left], rows[right]);
            }

            @Override
            public void swap(int left, int right) {
                int row = rows[left];
                rows[left] = rows[right];
                rows[right] = row;
            }
        };
        if (rows.length > 1) {
            new QuickSort().sort(sortable, 0, rows.length);
        }
        return rows;
    }
}
