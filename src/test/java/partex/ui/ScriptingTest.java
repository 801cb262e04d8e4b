package partex.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import partex.preview.Preview;

class ScriptingTest extends Journey {
    private static final String BROKEN = """
            public static class ByLength extends Partitioner<Text, LongWritable> {
                @Override
                public int getPartition(Text key, LongWritable value, int partitions) {
                    return key.getLenght() % partitions;
                }
            }
            """;

    @Test
    void aBrokenClassIsMendedAndRun() {
        press("Word count");
        settle();
        clickOn("#strategy");
        press("Script");
        preview();
        CodeArea code = lookup("#script").query();
        interact(() -> code.replaceText(BROKEN));
        awaitText("Line 4: ");
        int slip = BROKEN.indexOf("getLenght");
        assertThat(onWindow(() -> code.getStyleOfChar(slip + 1))).contains("wrong");
        assertThat(onWindow(this::texts)).contains("stale");

        interact(() -> code.replaceText(slip, slip + "getLenght".length(), "getLength"));
        Preview preview = preview();
        int the = preview.distribution()
                .keys()
                .rowsOf("the".getBytes(UTF_8))
                .findFirst()
                .orElseThrow();
        assertThat(preview.distribution().slotOf(the)).isEqualTo(3);
        assertThat(run().verified()).isTrue();
    }

    @Test
    void aStrangersCodeRunsOnlyOnceItIsTrusted() throws IOException {
        Path trace = folder.resolve("ran");
        file("words.txt", "apple\npear\n");
        Path shared = file(
                "shared.partex.yaml",
                "partex: 1\ninput: words.txt\nscript: |\n  new java.io.File(\""
                        + trace.toString().replace('\\', '/') + "\").mkdir();\n  return 0;\n");
        open(shared);
        awaitText("holds code");
        press("Cancel");
        settle();
        assertThat(trace).doesNotExist();

        open(shared);
        press("Trust and open");
        preview();
        assertThat(trace).exists();
    }
}
