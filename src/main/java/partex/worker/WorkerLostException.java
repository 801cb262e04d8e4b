package partex.worker;

/** The worker ended, or was ended for being silent too long, in the middle of a task. */
public final class WorkerLostException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The status with which a worker ends when its heap is exhausted. */
    public static final int OUT_OF_MEMORY = 3;

    private final boolean timedOut;
    private final int exitStatus;
    private final String printed;

    WorkerLostException(boolean timedOut, int exitStatus, String printed) {
        super(
                timedOut
                        ? "The worker did not answer."
                        : printed.contains("OutOfMemoryError")
                                ? "The worker ran out of memory."
                                : "The worker ended with status " + exitStatus + ". "
                                        + printed.lines()
                                                .reduce((first, last) -> last)
                                                .orElse(""));
        this.timedOut = timedOut;
        this.exitStatus = exitStatus;
        this.printed = printed;
    }

    public boolean timedOut() {
        return timedOut;
    }

    public int exitStatus() {
        return exitStatus;
    }

    /** The end of what the worker printed. */
    public String printed() {
        return printed;
    }
}
