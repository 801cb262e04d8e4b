package partex.script;

import java.util.List;
import partex.experiment.Experiment;
import partex.job.InputException;
import partex.job.strategy.PartitionerSpec;
import partex.preview.KeyProfile;
import partex.preview.Preview;
import partex.preview.Progress;
import partex.preview.Step;
import partex.scan.Scan;
import partex.source.Source;
import partex.strategy.Strategies;
import partex.strategy.Strategy;

/** The strategies that run the user's own code, and the worker that they share. */
public final class UserCode implements AutoCloseable {
    public Strategies strategies() {
        Strategy none = new Strategy() {
            @Override
            public String title() {
                return "Script";
            }

            @Override
            public String formula(Experiment experiment) {
                return "";
            }

            @Override
            public PartitionerSpec partitioner(Experiment experiment, KeyProfile profile) {
                throw new InputException("Scripts are not built yet.");
            }

            @Override
            public List<Step> explain(Preview preview, int row) {
                return List.of();
            }
        };
        return new Strategies(none, none);
    }

    /** Profiles the keys that the user's own Mapper makes. */
    public KeyProfile profile(Experiment experiment, Source source, long budget, Progress progress) {
        return new Scan(experiment, source, budget, progress, null).run();
    }

    /** Starts what this experiment will need, while its input is scanned. */
    public void warmUp(Experiment experiment) {}

    /** Starts the compiler and the worker in the background. */
    public void warmUp() {}

    /** What the user's code printed in the last preview. */
    public String printed() {
        return "";
    }

    @Override
    public void close() {}
}
