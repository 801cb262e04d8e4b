package partex.job.input;

import partex.job.InputException;

/** A split ends inside a quoted cell, so the next one begins in the middle of a record: the file must be read whole. */
public final class CutInsideRecordException extends InputException {
    private static final long serialVersionUID = 1;

    CutInsideRecordException() {
        super("A quoted cell runs past the end of its split. Raise --split-size above the size of the file.");
    }
}
