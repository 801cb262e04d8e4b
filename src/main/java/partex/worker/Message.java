package partex.worker;

import java.io.Serializable;

/** What a worker tells its parent. */
record Message(Kind kind, Serializable content) implements Serializable {
    enum Kind {
        EVENT,
        RESULT,
        FAILURE,
        GONE
    }
}
