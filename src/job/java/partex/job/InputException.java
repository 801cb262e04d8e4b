package partex.job;

/** Input or settings that cannot be used. The message is for the user: it names the cause and, if any, the cure. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
