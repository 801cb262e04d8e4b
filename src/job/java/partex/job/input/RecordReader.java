package partex.job.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;
import partex.job.InputException;

/** Reads the records of one split, without allocating for any of them. */
public final class RecordReader implements AutoCloseable {
    public static final int MAX_RECORD_BYTES = 16 << 20;

    private static final int BLOCK_BYTES = 128 << 10;

    private final Split split;
    private final BoundedInputStream stored;
    private final InputStream text;
    private final Buffer buffer;
    private final Parser parser;

    /** The position in the text of the buffer's first byte. */
    private long base;

    private int next;
    private int limit;
    private Parser.Beyond beyond = Parser.Beyond.MORE;
    private long linesBefore;
    private long lines;
    private @Nullable Rejection fault;

    public RecordReader(Split split, Storage storage) {
        InputFile file = split.file;
        this.split = split;
        base = split.start;
        buffer = new Buffer(file.isPlain() ? (int) Math.min(BLOCK_BYTES, split.length() + 1) : BLOCK_BYTES);
        parser = file.layout.format.parser(file.layout, buffer);
        try {
            stored = BoundedInputStream.builder()
                    .setInputStream(storage.open(file.location, file.isPlain() ? split.start : 0))
                    .setMaxCount(split.length())
                    .get();
            text = file.text(stored);
            IOUtils.skip(text, file.isPlain() ? 0 : split.start);
        } catch (IOException e) {
            throw file.unreadable(e);
        }
    }

    /** Moves to the next record, readable or not, passing over blank lines, comments and the like. */
    public boolean next() {
        while (advance(true)) {
            fault = null;
            try {
                if (!isBlank() && parser.parse()) {
                    return true;
                }
            } catch (Rejection rejection) {
                fault = rejection;
                return true;
            }
        }
        return false;
    }

    /** Throws the {@link Rejection} of the current record, if it cannot be read. Call it before reading a field. */
    public void requireReadable() {
        if (fault != null) {
            throw fault;
        }
    }

    /** From anywhere in a file, passes the rest of the line and of the record, and returns the position reached. */
    long skipToBoundary() {
        return advance(false) && advance(true) ? nextPosition() : split.end;
    }

    private boolean advance(boolean wholeRecord) {
        while (next < limit || beyond == Parser.Beyond.MORE) {
            int end = wholeRecord ? parser.frame(next, limit, beyond) : buffer.findLineEnd(next, limit);
            // A line end at the very limit may be the first half of a CR LF.
            if (end == Parser.NEED_MORE || (end + 1 >= limit && beyond == Parser.Beyond.MORE)) {
                fill();
                continue;
            }
            parser.start = next;
            parser.end = end;
            byte[] bytes = buffer.bytes();
            next = Math.min(limit, end + (bytes[end] == '\r' && bytes[end + 1] == '\n' ? 2 : 1));
            linesBefore = lines;
            lines += 1 + parser.innerLines;
            return true;
        }
        return false;
    }

    private void fill() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        int kept = limit - next;
        if (kept == buffer.capacity()) {
            if (kept > MAX_RECORD_BYTES) {
                throw new InputException(split.file.name + " has a record longer than the limit of "
                        + (MAX_RECORD_BYTES >> 20) + " MiB, at byte " + nextPosition() + ".");
            }
            buffer.grow(Math.min(2 * kept, MAX_RECORD_BYTES + 4));
        }
        System.arraycopy(buffer.bytes(), next, buffer.bytes(), 0, kept);
        base += next;
        next = 0;
        try {
            limit = kept + IOUtils.read(text, buffer.bytes(), kept, buffer.capacity() - kept);
        } catch (IOException e) {
            throw split.file.unreadable(e);
        }
        if (limit < buffer.capacity()) {
            beyond = split.end < split.file.length ? Parser.Beyond.NEXT_SPLIT : Parser.Beyond.END_OF_FILE;
        }
    }

    private boolean isBlank() {
        byte[] bytes = buffer.bytes();
        int at = parser.start;
        while (at < parser.end && Parser.isBlank(bytes[at])) {
            at++;
        }
        return at == parser.end;
    }

    public Split split() {
        return split;
    }

    public Layout layout() {
        return split.file.layout;
    }

    /** The field with this name, spelled as in the layout if the layout has it. */
    public Field field(String name) {
        return parser.field(name);
    }

    /** The field in this column, counted from 1, or from the end if negative. */
    public Field column(int number) {
        return parser.column(number);
    }

    /** The whole record as written, without its line end. Unreadable records have it too. */
    public Field line() {
        Values line = new Values();
        return () -> line.set(buffer.bytes(), parser.start, parser.end);
    }

    /** The field names of the current record. */
    public List<String> namesInRecord() {
        return parser.namesInRecord();
    }

    /** Where the current record begins in the file's text. */
    public long position() {
        return base + parser.start;
    }

    /** Where the text after the current record begins. */
    public long nextPosition() {
        return base + next;
    }

    /** The lines of this split that come before the current record. */
    public long linesBefore() {
        return linesBefore;
    }

    /** The lines of this split passed so far. */
    public long lines() {
        return lines;
    }

    /** How much of {@link Split#length} has been read. Another thread may ask. */
    public long bytesRead() {
        return stored.getCount();
    }

    @Override
    public void close() {
        try {
            text.close();
        } catch (IOException e) {
            throw split.file.unreadable(e);
        }
    }
}
