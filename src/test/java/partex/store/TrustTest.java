package partex.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import partex.engine.Trials;
import partex.experiment.Experiment;
import partex.experiment.Settings;

class TrustTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "script=0",
                "partitioner=Mine",
                "mapper=Mine",
                "D=a=b",
                "input=hdfs://name/logs",
                "input=\\\\server\\share"
            })
    void codeAndNetworkPathsNeedConsentForEachVersion(String option) {
        Experiment experiment = Trials.with(Experiment.EMPTY, option);
        assertThat(new Trust(home).allows(experiment)).isFalse();
        assertThat(Trust.describe(experiment)).contains(option.split("=", 2)[1]);

        new Trust(home).grant(experiment);

        assertThat(new Trust(home).allows(experiment.with(Settings.REDUCERS, 9)))
                .isTrue();
        assertThat(new Trust(home).allows(Trials.with(Experiment.EMPTY, option + "1")))
                .isFalse();
    }

    @Test
    void aJarThatChangedNeedsConsentAgain() throws IOException {
        Path jar = Files.writeString(home.resolve("mine.jar"), "first");
        Experiment experiment = Trials.with(Experiment.EMPTY, "jar=" + jar, "partitioner=Mine");
        new Trust(home).grant(experiment);

        Files.writeString(jar, "second");

        assertThat(new Trust(home).allows(experiment)).isFalse();
    }

    @Test
    void builtInStrategiesOnLocalFilesNeedNone() {
        assertThat(new Trust(home).allows(Trials.with(Experiment.EMPTY, "input=a.log", "rule=a=1")))
                .isTrue();
    }
}
