package partex.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import partex.chart.BarChart;
import partex.chart.HistoryBars;
import partex.chart.Palette;
import partex.chart.Picture;
import partex.chart.Timeline;
import partex.history.JobHistory.Measure;
import partex.history.JobHistory.Task;
import partex.job.InputException;

/** The two files were written by Hadoop 3.5.0, for jobs on the sample logs. */
class JobHistoryTest {
    private static final Path JSON = Path.of("src/test/resources/history/json.jhist");
    private static final Path BINARY = JSON.resolveSibling("binary.jhist");

    @TempDir
    Path folder;

    private static Task task(boolean reducer, int number, int from, int to, long records) {
        return new Task(
                reducer,
                number,
                JobHistory.SUCCEEDED,
                1000L * from,
                1000L * to,
                "node" + number,
                records,
                10 * records,
                1,
                "");
    }

    private static JobHistory job(String state, Task... tasks) {
        return new JobHistory(
                "job_1_0001",
                "a job",
                state,
                0,
                Stream.of(tasks).mapToLong(Task::finish).max().orElse(0),
                List.of(tasks),
                Map.of(),
                "");
    }

    @Test
    void bothKindsOfFileGiveEachReducersLoad() {
        assertThat(JobHistory.read(JSON).loads(Measure.RECORDS)).containsExactly(20, 1);
        JobHistory binary = JobHistory.read(BINARY);
        assertThat(binary.state()).isEqualTo(JobHistory.SUCCEEDED);
        assertThat(binary.reducers())
                .hasSize(3)
                .allMatch(
                        task -> task.host().equals("localhost") && task.start() > binary.start() && task.millis() > 0);
        assertThat(Arrays.stream(binary.loads(Measure.RECORDS)).sum()).isEqualTo(12_000);
        assertThat(Arrays.stream(binary.loads(Measure.BYTES)).sum())
                .isEqualTo(binary.counters().get("REDUCE_SHUFFLE_BYTES"));
        assertThat(Arrays.stream(binary.loads(Measure.GROUPS)).sum())
                .isEqualTo(binary.counters().get("REDUCE_INPUT_GROUPS"));
    }

    @Test
    void aFileCutAnywhereIsRefusedOrCalledIncomplete() throws IOException {
        for (Path whole : List.of(JSON, BINARY)) {
            byte[] bytes = Files.readAllBytes(whole);
            int shown = 0;
            for (int length = 0; length < bytes.length - 10; length += 397) {
                Path cut = Files.write(folder.resolve("cut.jhist"), Arrays.copyOf(bytes, length));
                try {
                    JobHistory history = JobHistory.read(cut);
                    assertThat(history.headline()).startsWith("The history stops before the job's end");
                    new Timeline(history).at(600, 300, Palette.LIGHT);
                    new BarChart(HistoryBars.of(history, Measure.TIME)).at(600, 300, Palette.LIGHT);
                    shown++;
                } catch (InputException refusal) {
                    assertThat(refusal).hasMessageContaining("cut.jhist is");
                    assertThat(shown)
                            .as("longer than one that could be read: " + refusal.getMessage())
                            .isZero();
                }
            }
            assertThat(shown).isPositive();
        }
    }

    @Test
    void anotherFileIsRefused() {
        assertThatThrownBy(() -> JobHistory.read(Path.of("pom.xml")))
                .hasMessage("pom.xml is not a job's history file (.jhist).");
        assertThatThrownBy(() -> JobHistory.read(folder)).isInstanceOf(InputException.class);
    }

    @Test
    void theHeadlineTellsSkewFromASlowHost() {
        Task mapper = task(false, 0, 0, 10, 1000);
        assertThat(job(
                                JobHistory.SUCCEEDED,
                                mapper,
                                task(true, 0, 10, 20, 100),
                                task(true, 1, 10, 100, 700),
                                task(true, 2, 10, 20, 100))
                        .headline())
                .isEqualTo(
                        "Reducer 1 on node1 was the straggler: it took 1 min 30 s where the others took about 10 s, and had 2.3× a fair share of the records (700 in 1 key).");
        assertThat(job(JobHistory.SUCCEEDED, mapper, task(true, 0, 10, 20, 100), task(true, 1, 10, 100, 100))
                        .headline())
                .contains("Reducer 1", "look at the host");
    }

    @Test
    void aReducerThatWaitedForASlowMapperIsNotToBlame() {
        Task slow = task(false, 1, 0, 200, 5);
        assertThat(job(
                                JobHistory.SUCCEEDED,
                                task(false, 0, 0, 10, 5),
                                slow,
                                task(true, 0, 10, 210, 5),
                                task(true, 1, 200, 210, 5))
                        .straggler())
                .contains(slow);
    }

    @Test
    void theReducerThatWasStuckInAKilledJobIsTheStraggler() {
        Task stuck = new Task(true, 1, "KILLED", 10_000, 900_000, "node1", 0, 0, 0, "");
        assertThat(job("KILLED", task(false, 0, 0, 10, 5), task(true, 0, 10, 20, 5), stuck)
                        .headline())
                .startsWith(
                        "The job was killed; until then, reducer 1 on node1 was the straggler: it was not done after 14 min 50 s");
    }

    @Test
    void aCrowdedTimelineStillShowsTheStraggler() {
        JobHistory crowd = job(
                JobHistory.SUCCEEDED,
                IntStream.range(0, 20_000)
                        .mapToObj(index -> index < 15_000
                                ? task(false, index, 0, 10, 1)
                                : task(true, index - 15_000, 10, index == 17_123 ? 500 : 20, 1))
                        .toArray(Task[]::new));
        Picture picture = new Timeline(crowd).at(800, 300, Palette.LIGHT);
        assertThat(picture.spots())
                .hasSizeLessThan(100)
                .anyMatch(spot -> spot.tip().get().startsWith("Reducer 2123 "));
        assertThat(picture.shapes())
                .filteredOn(shape -> shape instanceof partex.chart.Shape.Box box && box.color() == Palette.LIGHT.key(0))
                .hasSize(1);
    }

    @Test
    void theCauseIsFoundInAPageOfDiagnostics() {
        assertThat(
                        Diagnostics.cause(
                                "Error: java.lang.RuntimeException: wrapper\n\tat a.B.c(B.java:1)\nCaused by: java.lang.ArithmeticException: / by zero\n\tat a.B"))
                .isEqualTo("java.lang.RuntimeException: wrapper, caused by java.lang.ArithmeticException: / by zero.");
        assertThat(Diagnostics.cause("Error: partex.job.InputException: a.gz is a cut archive.\n\tat a.B"))
                .isEqualTo("a.gz is a cut archive.");
    }
}
