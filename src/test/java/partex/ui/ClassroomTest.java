package partex.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import partex.chart.Shape;
import partex.experiment.StrategyKind;
import partex.lesson.Lesson;
import partex.ui.common.PictureView;

class ClassroomTest extends Journey {
    @Test
    void theFlowFollowsRecordsStepByStep() {
        press("Mobile traffic");
        press("Flow");
        awaitText("All 22 records, ready to go.");
        press("Step");
        press("Step");
        awaitText("The mapper emits 80000001 for reducer 1.");
        awaitText("part-r-00001");
        press("Back");
        awaitText("The mapper emits 13400000011");
        interact(() -> lookup("#speed").<Double>queryComboBox().setValue(8.0));
        press("Play");
        awaitText("writes its sums");
    }

    @Test
    void aBinningFlowHasNoShuffle() {
        press("Posts by tag");
        press("Flow");
        press("Step");
        awaitText("straight into pig");
        assertThat(labelsOfFlow()).contains("NO SHUFFLE").doesNotContain("partitioner");
    }

    @Test
    void largeInputFlowsAsBandsOfTrueWidth() {
        press("Skewed web log");
        press("Flow");
        settle();
        List<Shape.Ribbon> bands = onWindow(() -> lookup("#flow").<PictureView>query().picture().shapes().stream()
                .filter(Shape.Ribbon.class::isInstance)
                .map(Shape.Ribbon.class::cast)
                .toList());
        assertThat(bands.get(0).thickness()
                        / bands.stream().mapToDouble(Shape.Ribbon::thickness).sum())
                .isCloseTo(2907 / 12_000.0, org.assertj.core.data.Offset.offset(1e-9));
    }

    private List<String> labelsOfFlow() {
        settle();
        return onWindow(() -> lookup("#flow").<PictureView>query().picture().shapes().stream()
                .filter(Shape.Text.class::isInstance)
                .map(shape -> ((Shape.Text) shape).text())
                .toList());
    }

    @Test
    void thePresenterIsDrivenByArrowKeys() {
        press("Skewed web log");
        preview();
        type(KeyCode.F5);
        awaitText("Esc  leave");
        assertThat(onWindow(stage::isFullScreen)).isTrue();
        type(KeyCode.RIGHT);
        assertThat(preview().experiment().reducers()).isEqualTo(9);
        type(KeyCode.DOWN, KeyCode.LEFT);
        assertThat(preview().experiment().strategy()).isEqualTo(StrategyKind.SALTED);
        awaitText("The reducers are even");
        type(KeyCode.DOWN, KeyCode.RIGHT);
        settle();
        type(KeyCode.RIGHT);
        awaitText("The mapper emits");
        type(KeyCode.ESCAPE);
        awaitText("Run on Hadoop");
        assertThat(onWindow(stage::isFullScreen)).isFalse();
    }

    static Stream<Named<Lesson>> lessons() {
        return Lesson.shipped().stream().map(lesson -> Named.of(lesson.title(), lesson));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void aLessonRefusesWrongAnswersAndCanBeCompleted(Lesson lesson) {
        press(lesson.title());
        for (Lesson.Stage step : lesson.steps()) {
            awaitText(step.question());
            assertThat(onWindow(this::texts)).as("the picture is hidden").doesNotContain("FINDINGS");
            boolean first = step.equals(lesson.steps().get(0));
            press(
                    first
                            ? step.choices().stream()
                                    .filter(choice -> !choice.equals(step.answer()))
                                    .findFirst()
                                    .orElseThrow()
                            : step.answer());
            awaitText(first ? "✗ Not quite" : "✓ Right");
            step.exercise().ifPresent(this::solve);
            press(step.equals(lesson.steps().get(lesson.steps().size() - 1)) ? "Finish" : "Next");
        }
        awaitText("You have completed");
    }

    private void solve(Lesson.Exercise exercise) {
        preview();
        awaitText("Not yet.");
        assertThat(lookup("#next").queryButton().isDisabled()).isTrue();
        if (exercise.solution().isPresent()) {
            press("Show me");
        }
        preview();
        if (onWindow(this::texts).contains("Not yet. Now run it on Hadoop.")) {
            run();
        }
        awaitText("Goal reached");
    }
}
