package partex.run.cluster;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import partex.job.InputException;
import partex.run.JobFailedException;

/** A time by which calls must have answered. Hadoop's own limits multiply, and some of its waits ignore interrupts. */
final class Deadline {
    private final Duration limit;
    private final long started = System.nanoTime();

    Deadline(Duration limit) {
        this.limit = limit;
    }

    static <T> Future<T> start(Callable<T> call) {
        FutureTask<T> task = new FutureTask<>(call);
        Thread thread = new Thread(task, "cluster call");
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    <T> T call(Callable<T> call) throws IOException {
        return await(start(call));
    }

    /** Hadoop's unchecked errors, such as for an unknown host, become checked ones. */
    <T> T await(Future<T> call) throws IOException {
        try {
            return call.get(nanosLeft(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            throw new SocketTimeoutException("no answer within " + limit.toSeconds() + " s");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InputException || e.getCause() instanceof JobFailedException) {
                throw (RuntimeException) e.getCause();
            }
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } finally {
            call.cancel(true);
        }
    }

    boolean hasPassed() {
        return nanosLeft() < 0;
    }

    private long nanosLeft() {
        return limit.toNanos() - (System.nanoTime() - started);
    }
}
