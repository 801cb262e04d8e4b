package partex.worker;

import java.io.Serializable;
import java.util.function.Consumer;

/** Work to be done in a worker JVM. It, its events and its result travel by serialization. */
@FunctionalInterface
public interface Task<R extends Serializable> extends Serializable {
    /** {@code events} may be called from any thread. */
    R run(Consumer<Serializable> events) throws Exception;
}
