package partex.script.bytecode;

/** A doubtful piece of code that a test on today's data may not catch. */
public record Slip(Kind kind, StackTraceElement place) {
    public enum Kind {
        /** {@code hash % n}. */
        SIGNED_HASH,
        /** {@code Math.abs(hash) % n}. */
        ABSOLUTE_HASH,
        /** {@code text == "literal"}. */
        STRING_IDENTITY,
        CLOCK
    }
}
