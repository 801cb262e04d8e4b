package partex.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import partex.run.Run;

@Tag("cluster")
class ClusterJourneyTest extends Journey {
    @Test
    void aClusterIsAddedTestedAndRunsASample() {
        press("Local runner");
        press("Add a cluster…");
        chosenFile = Path.of(System.getProperty("partex.test.cluster"));
        press("Choose…");
        fill("#name", "Lab");
        press("Test connection");
        awaitText("Jobs can run here.");
        press("Save");
        press("Mobile traffic");

        Run run = run();
        assertThat(run.runner()).isEqualTo("Lab");
        assertThat(run.verified()).as(run.verdict()).isTrue();
        assertThat(run.observed().hosts()).doesNotContain("");
        assertThat(outputLines("part-r-00000")).hasSize(20);

        press("_Cluster");
        press("Open data on HDFS…");
        awaitText("tmp/");
    }
}
