package partex.job.key;

import java.math.BigDecimal;
import partex.job.input.Rejection;
import partex.job.input.Utf8;

/** Reads the numbers that a job adds up. */
final class Decimals {
    /** Adds the number to a column, or throws a {@link Rejection}. A dash or an empty cell adds nothing. */
    void addTo(Sums sums, int column, byte[] bytes, int start, int end) {
        String text = Utf8.decode(bytes, start, end).trim();
        if (!text.isEmpty() && !text.equals("-")) {
            try {
                sums.add(column, new BigDecimal(text));
            } catch (NumberFormatException e) {
                throw new Rejection("has a value to sum that is not a number");
            }
        }
    }
}
