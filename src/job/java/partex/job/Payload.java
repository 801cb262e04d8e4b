package partex.job;

import java.io.Serializable;
import java.util.Base64;
import java.util.Objects;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.hadoop.conf.Configuration;

/** Carries an object in a job's configuration. Base64 keeps Hadoop from expanding a user's <code>${...}</code>. */
public final class Payload {
    private Payload() {}

    public static String encode(Serializable value) {
        return Base64.getEncoder().encodeToString(SerializationUtils.serialize(value));
    }

    public static <T> T decode(String encoded, Class<T> type) {
        return type.cast(SerializationUtils.deserialize(Base64.getDecoder().decode(encoded)));
    }

    public static <T> T read(Configuration configuration, String name, Class<T> type) {
        return decode(Objects.requireNonNull(configuration.getRaw(name), name), type);
    }
}
