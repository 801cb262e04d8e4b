package partex.job.key;

import partex.job.InputException;

/** A value can be read in two ways, and the {@link Conventions} do not say which is meant. */
public final class UndecidedException extends InputException {
    private static final long serialVersionUID = 1;

    UndecidedException(String message) {
        super(message);
    }
}
