package partex.source;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import partex.experiment.Experiment;
import partex.experiment.Settings;
import partex.job.input.Layout;
import partex.source.Detector.Detected;
import partex.source.Grid.Row;

/** Finds the separator of delimited text, and where its titles and header end. */
final class Tables {
    /** On a tie the first wins. Hive separates with code 1. */
    private static final List<Character> SEPARATORS = List.of('\t', '\1', ';', '|', ',');

    private static final int MAX_TITLE_ROWS = 40;
    private static final List<String> EXTENSIONS = List.of(".csv", ".tsv", ".tab", ".psv");

    private Tables() {}

    /** Empty if the lines are no table, unless the user says that they are. */
    static Optional<Detected> detect(Head head, List<String> lines, Experiment experiment, boolean chosen) {
        String first = lines.get(0);
        Optional<Character> declared =
                first.startsWith("sep=") && first.length() == 5 ? Optional.of(first.charAt(4)) : Optional.empty();
        String name = head.name().toLowerCase(Locale.ROOT);
        boolean certain = chosen || EXTENSIONS.stream().anyMatch(name::contains);
        return experiment
                .get(Settings.SEPARATOR)
                .or(() -> declared)
                .map(separator -> Grid.cut(head, separator))
                .or(() -> bestGrid(head, lines, certain))
                .map(grid -> locate(head, grid, declared.isPresent() ? 1 : 0, experiment));
    }

    private static Optional<Grid> bestGrid(Head head, List<String> lines, boolean certain) {
        Grid best = null;
        for (char separator : SEPARATORS) {
            if (lines.stream().anyMatch(line -> line.indexOf(separator) >= 0)) {
                Grid grid = Grid.cut(head, separator);
                if (separator < ' ' && grid.coverage() >= 0.9) {
                    return Optional.of(grid);
                }
                if (isTable(grid, lines, certain) && (best == null || beats(grid, best))) {
                    best = grid;
                }
            }
        }
        if (best != null) {
            return Optional.of(best);
        }
        Grid spaced = Grid.cut(head, ' ');
        if (spaced.rows().size() > 1 && isSpacedTable(spaced, certain)) {
            return Optional.of(spaced);
        }
        return certain ? Optional.of(Grid.cut(head, ',')) : Optional.empty();
    }

    /** Prose has commas too, but in no steady number, and with a space after them. */
    private static boolean isTable(Grid grid, List<String> lines, boolean certain) {
        List<Row> body =
                grid.rows().stream().dropWhile(row -> row.cells().size() < 2).toList();
        Grid table = new Grid(grid.layout(), body, false);
        int titles = grid.rows().size() - body.size();
        if (body.isEmpty() || titles > MAX_TITLE_ROWS || (titles > 0 && body.size() < 2)) {
            return false;
        }
        String punctuation = grid.layout().separator + " ";
        boolean prose = ",;".indexOf(grid.layout().separator) >= 0
                && lines.stream().filter(line -> line.contains(punctuation)).count() > lines.size() / 2;
        return certain
                ? table.coverage() > 0.5
                : table.regularity() >= (prose ? 0.9 : 0.6) || (!prose && table.coverage() >= 0.9);
    }

    private static boolean beats(Grid grid, Grid other) {
        if (grid.regularity() != other.regularity()) {
            return grid.regularity() > other.regularity();
        }
        boolean decimalCommas = grid.layout().separator == ','
                && other.share(row ->
                                row.cells().stream().allMatch(cell -> !cell.contains(",") || Cells.isNumber(cell)))
                        == 1;
        return grid.width() > other.width() && !decimalCommas;
    }

    /** Words are columns if every line has as many, or if the lines begin or end with a figure. */
    private static boolean isSpacedTable(Grid grid, boolean certain) {
        boolean figures = grid.share(row -> Cells.isFigure(row.cell(0))) >= 0.6
                || grid.share(row ->
                                Cells.isFigure(row.cell(Math.max(0, row.cells().size() - 1))))
                        >= 0.6;
        return grid.coverage() >= 0.9
                && (certain ? figures && grid.regularity() == 1 : figures || grid.regularity() >= 0.9);
    }

    private static Detected locate(Head head, Grid grid, int firstRow, Experiment experiment) {
        List<Row> rows = grid.rows()
                .subList(Math.min(firstRow, grid.rows().size()), grid.rows().size());
        Layout layout = grid.layout().withTrim(!experiment.get(Settings.NO_TRIM));
        if (rows.isEmpty()) {
            return new Detected(head.file(layout).whole(), false);
        }
        Optional<Boolean> chosen = experiment.get(Settings.HEADER);
        int top = tableTop(rows, grid.width());
        List<Row> below = rows.subList(top + 1, rows.size());
        boolean usuallyHeaded = ",;".indexOf(layout.separator) >= 0 || top > 0;
        if (chosen.orElseGet(() -> Headers.score(rows.get(top), below) >= (usuallyHeaded ? 0 : 1))) {
            Row header = rows.get(top);
            Row last = !below.isEmpty() && Headers.isUnits(below.get(0), below.subList(1, below.size()))
                    ? below.get(0)
                    : header;
            layout = layout.withNames(Headers.names(header)).withHeader(head.text(header.position(), header.end()));
            return new Detected(head.file(layout, last.nextPosition(), last.nextLine(), !grid.multiline()), true);
        }
        // Without a header nothing marks the table's top, so only what no row of data resembles is passed over.
        boolean ragged = below.stream().anyMatch(row -> row.cells().size() < 2);
        Row data = rows.stream()
                .limit(top)
                .filter(row ->
                        !row.cell(0).startsWith("#") && (ragged || row.cells().size() != 1))
                .findFirst()
                .orElse(rows.get(top));
        return new Detected(head.file(layout, data.position(), data.line(), !grid.multiline()), false);
    }

    /** The first row that is about as full as the rows of data, or a clear header after a gap that follows it. */
    private static int tableTop(List<Row> rows, int width) {
        int[] filled = rows.stream().mapToInt(Row::filled).sorted().toArray();
        int usual = filled[filled.length * 3 / 4];
        int last = Math.min(rows.size() - 1, MAX_TITLE_ROWS);
        int top = 0;
        while (top < last && isTitle(rows, top, usual, width)) {
            top++;
        }
        for (int row = top + 1; row < Math.min(last, top + 10); row++) {
            boolean afterGap = rows.get(row).line() > rows.get(row - 1).nextLine();
            boolean fuller = rows.get(row).filled() > rows.get(row - 1).filled() && row == top + 1;
            if ((afterGap || fuller) && rows.get(row).filled() >= usual && isClearHeader(rows, row)) {
                return row;
            }
        }
        return top;
    }

    private static boolean isTitle(List<Row> rows, int index, int usual, int width) {
        Row row = rows.get(index);
        if (row.cell(0).startsWith("#")
                && (row.cells().size() != width || rows.get(index + 1).cell(0).startsWith("#"))) {
            return !rows.get(rows.size() - 1).cell(0).startsWith("#");
        }
        if (row.filled() == 1 && usual > 1) {
            boolean unnamedIndex = usual == 2 && row.cell(0).isEmpty(); // as pandas and R write
            return !unnamedIndex || isClearHeader(rows, index + 1);
        }
        return 2 * row.filled() <= usual
                || (row.filled() < usual
                        && Headers.score(row, rows.subList(index + 1, rows.size())) < 0
                        && rows.stream()
                                .skip(index + 1)
                                .limit(10)
                                .anyMatch(later ->
                                        later.cells().size() > row.cells().size()));
    }

    private static boolean isClearHeader(List<Row> rows, int index) {
        List<Row> below = rows.subList(index + 1, rows.size());
        return Headers.isAllNames(rows.get(index))
                && !Headers.isUnits(rows.get(index), below)
                && Headers.namesFigures(rows.get(index), below)
                && Headers.score(rows.get(index), below) > 0;
    }
}
