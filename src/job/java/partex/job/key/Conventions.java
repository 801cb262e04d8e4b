package partex.job.key;

import java.io.Serializable;

/** The spellings that a value alone cannot settle: whether the day comes first, and which mark is the decimal one. */
public final class Conventions implements Serializable {
    private static final long serialVersionUID = 1;

    public enum DateOrder {
        UNKNOWN,
        DAY_FIRST,
        MONTH_FIRST
    }

    public enum DecimalMark {
        UNKNOWN,
        POINT,
        COMMA
    }

    public static final Conventions UNKNOWN = new Conventions(DateOrder.UNKNOWN, DecimalMark.UNKNOWN);

    public final DateOrder dateOrder;
    public final DecimalMark decimalMark;

    public Conventions(DateOrder dateOrder, DecimalMark decimalMark) {
        this.dateOrder = dateOrder;
        this.decimalMark = decimalMark;
    }
}
