package partex.cli;

import partex.run.Runner;
import partex.run.local.LocalRunner;
import picocli.CommandLine;

/** The options that choose where files are read and jobs are run. */
@CommandLine.Command
final class ClusterOptions {
    Runner runner() {
        return new LocalRunner();
    }
}
