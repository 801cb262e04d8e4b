package partex.scan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import partex.job.InputException;
import partex.job.input.RecordReader;
import partex.job.input.Rejection;
import partex.job.input.Split;
import partex.preview.Figures;
import partex.preview.Intake;

/** What became of the records of one split. Only the thread that reads the split writes here. */
final class SplitIntake {
    /** Keeps every figure, in bytes too, well inside a long. */
    private static final long MAX_RECORDS = 1_000_000_000_000_000L;

    long accepted;
    long filtered;
    long trimmed;
    long unbinned;
    long lines;

    private final Split split;
    /** How many more rejected records all splits together may list. */
    private final AtomicInteger room;

    private final Map<String, long[]> reasons = new HashMap<>();
    /** Numbered from the start of the split. */
    private final List<Intake.Line> rejects = new ArrayList<>();

    SplitIntake(Split split, AtomicInteger room) {
        this.split = split;
        this.room = room;
    }

    void accept(long records) {
        accepted = limited(accepted + records);
    }

    private static long limited(long records) {
        if (records > MAX_RECORDS) {
            throw new InputException(
                    "The weights add up to more than the limit of " + Figures.count(MAX_RECORDS) + " records.");
        }
        return records;
    }

    void reject(RecordReader reader, Rejection rejection) {
        boolean first = reasons.computeIfAbsent(rejection.reason(), reason -> new long[1])[0]++ == 0;
        if (first || (rejects.size() < Intake.MAX_LISTED && room.get() > 0 && room.decrementAndGet() >= 0)) {
            rejects.add(new Intake.Line(
                    split.file.name, reader.linesBefore() + 1, Lines.excerpt(reader), rejection.reason()));
        }
    }

    static Intake sum(List<SplitIntake> intakes) {
        Map<String, Long> reasons = new HashMap<>();
        List<Intake.Line> rejects = new ArrayList<>();
        long accepted = 0;
        long linesBefore = 0;
        for (SplitIntake intake : intakes) {
            accepted = limited(accepted + intake.accepted);
            linesBefore = intake.split.isFirst() ? intake.split.file.preambleLines : linesBefore;
            intake.reasons.forEach((reason, count) -> reasons.merge(reason, count[0], Long::sum));
            for (Intake.Line line :
                    intake.rejects.subList(0, Math.min(intake.rejects.size(), Intake.MAX_LISTED - rejects.size()))) {
                rejects.add(new Intake.Line(line.file(), linesBefore + line.number(), line.text(), line.reason()));
            }
            linesBefore += intake.lines;
        }
        Map<String, Long> mostFirst = new LinkedHashMap<>();
        reasons.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .forEach(entry -> mostFirst.put(entry.getKey(), entry.getValue()));
        return new Intake(
                accepted,
                intakes.stream().mapToLong(intake -> intake.filtered).sum(),
                intakes.stream().mapToLong(intake -> intake.trimmed).sum(),
                intakes.stream().mapToLong(intake -> intake.unbinned).sum(),
                mostFirst,
                rejects);
    }
}
