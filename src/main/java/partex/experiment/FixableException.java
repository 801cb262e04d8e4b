package partex.experiment;

import java.util.List;
import partex.job.InputException;

/** Unusable input or settings, with the changes that would help. The message names no option: the fixes do. */
public class FixableException extends InputException {
    private static final long serialVersionUID = 1;

    private final transient List<Fix> fixes;

    public FixableException(String message, Fix... fixes) {
        super(message);
        this.fixes = List.of(fixes);
    }

    public List<Fix> fixes() {
        return fixes;
    }
}
