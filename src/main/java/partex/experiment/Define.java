package partex.experiment;

/** {@code name=value}: an entry of Hadoop's configuration that the user's own classes read. */
public record Define(String name, String value) {
    static Define parse(String text) {
        int equals = text.indexOf('=');
        if (equals <= 0) {
            throw new IllegalArgumentException("write each as name=value");
        }
        return new Define(text.substring(0, equals).strip(), text.substring(equals + 1));
    }

    @Override
    public String toString() {
        return name + "=" + value;
    }
}
