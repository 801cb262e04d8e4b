package partex.experiment;

/** The ways of choosing a reducer for a key. */
public enum StrategyKind {
    HASH,
    RULES,
    OFFSET,
    REHASH,
    BINARY,
    KEY_FIELD,
    RANGE,
    BALANCED,
    SALTED,
    SCRIPT,
    JAR;

    public String id() {
        return Spelling.id(this);
    }

    /** Whether the partitioner is the user's own code, which runs only in a worker. */
    public boolean isUserCode() {
        return this == SCRIPT || this == JAR;
    }
}
