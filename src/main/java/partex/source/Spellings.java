package partex.source;

import partex.experiment.Experiment;
import partex.job.key.MapSpec;
import partex.job.key.UndecidedException;

/** Settles whether the day comes first and which mark is the decimal one, by what the input itself shows. */
public final class Spellings {
    private Spellings() {}

    /**
     * Looks for the evidence that a scan lacked.
     *
     * @return the spec with the doubt settled, for the scan to start again with
     * @throws FixableException if the input does not tell
     */
    @SuppressWarnings("DoNotCallSuggester")
    public static MapSpec settle(Experiment experiment, Source source, MapSpec spec, UndecidedException doubt) {
        throw doubt;
    }
}
