package partex.job.input;

import java.util.List;

/** Finds the records of one format in a buffer, and the fields in a record. One instance reads one split. */
public abstract class Parser {
    /** From {@link #frame}: the record goes on past what has been read. */
    protected static final int NEED_MORE = -1;

    /** What comes after the bytes that have been read. */
    protected enum Beyond {
        MORE,
        NEXT_SPLIT,
        END_OF_FILE
    }

    protected final Layout layout;
    protected final Buffer buffer;

    /** The current record in the buffer, without its line end. */
    protected int start;

    protected int end;

    /** Line breaks inside the current record; {@link #frame} sets it if records can have any. */
    protected int innerLines;

    protected Parser(Layout layout, Buffer buffer) {
        this.layout = layout;
        this.buffer = buffer;
    }

    /**
     * Finds the end of the record that begins at {@code from}: the position of its line end, {@code limit} if the split
     * ends without one, or {@link #NEED_MORE}. It is called again for the same record once more has been read.
     */
    protected int frame(int from, int limit, Beyond beyond) {
        int lineEnd = buffer.findLineEnd(from, limit);
        return lineEnd == limit && beyond == Beyond.MORE ? NEED_MORE : lineEnd;
    }

    /**
     * Examines the text from {@link #start} to {@link #end}, which is not blank.
     *
     * @return false if it is no record, such as a comment
     * @throws Rejection if it is a record that cannot be read
     */
    protected abstract boolean parse();

    /** The field with this name, spelled as in the layout if the layout has it. */
    protected Field field(String name) {
        int index = layout.names.indexOf(name);
        return index < 0 ? Field.absent() : column(index + 1);
    }

    /** The field in this column, counted from 1, or from the end if negative. */
    protected abstract Field column(int number);

    /** For formats that have a fixed list of names: a column's position in it, or -1. */
    protected final int nameIndex(int number) {
        int index = number > 0 ? number - 1 : layout.names.size() + number;
        return index >= 0 && index < layout.names.size() ? index : -1;
    }

    /** The names that the current record has, for formats whose records bring their own. */
    protected List<String> namesInRecord() {
        return layout.names;
    }

    protected static boolean isBlank(byte character) {
        return character == ' ' || character == '\t';
    }

    protected static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }
}
