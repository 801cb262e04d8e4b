package partex.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Text in columns. A heading that starts with {@code >} aligns its column to the right. */
final class Table {
    private static final int BAR_CELLS = 28;
    private static final String EIGHTHS = " ▏▎▍▌▋▊▉";

    private final List<String> headings;
    private final List<List<String>> rows = new ArrayList<>();

    Table(String... headings) {
        this.headings = List.of(headings);
        rows.add(this.headings.stream()
                .map(heading -> heading.startsWith(">") ? heading.substring(1) : heading)
                .toList());
    }

    void add(String... cells) {
        rows.add(List.of(cells));
    }

    /** Anything above nothing shows. */
    static String bar(double value, double largest) {
        int eighths = value <= 0 ? 0 : (int) Math.max(1, Math.round(8 * BAR_CELLS * value / largest));
        return eighths == 0 ? "·" : ("█".repeat(eighths / 8) + EIGHTHS.charAt(eighths % 8)).stripTrailing();
    }

    void print(PrintWriter out) {
        int[] widths = IntStream.range(0, headings.size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                if (widths[column] > 0) {
                    line.append("  ")
                            .append(
                                    headings.get(column).startsWith(">")
                                            ? padding + row.get(column)
                                            : row.get(column) + padding);
                }
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
