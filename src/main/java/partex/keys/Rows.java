package partex.keys;

import java.util.function.IntBinaryOperator;
import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.QuickSort;

/** Sorts row numbers without boxing them. */
public final class Rows {
    private Rows() {}

    /** For each row, the number of its group: a run of sorted rows that compare as equal. Groups count from 0. */
    public static int[] groups(int[] sorted, IntBinaryOperator grouping) {
        int[] groups = new int[sorted.length];
        for (int at = 1; at < sorted.length; at++) {
            groups[sorted[at]] =
                    groups[sorted[at - 1]] + (grouping.applyAsInt(sorted[at - 1], sorted[at]) == 0 ? 0 : 1);
        }
        return groups;
    }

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
