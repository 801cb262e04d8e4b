package partex.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.util.function.IntFunction;

/** A text for each row of a table, in flat arrays. */
record Labels(byte[] texts, int[] starts) implements Serializable {
    static Labels of(int rows, IntFunction<String> textOfRow) {
        ByteArrayOutputStream texts = new ByteArrayOutputStream();
        int[] starts = new int[rows + 1];
        for (int row = 0; row < rows; row++) {
            texts.writeBytes(textOfRow.apply(row).getBytes(UTF_8));
            starts[row + 1] = texts.size();
        }
        return new Labels(texts.toByteArray(), starts);
    }

    String text(int row) {
        return new String(texts, starts[row], starts[row + 1] - starts[row], UTF_8);
    }

    long memory() {
        return texts.length + 4L * starts.length;
    }
}
