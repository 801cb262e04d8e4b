package partex.ui.output;

import java.util.Arrays;
import java.util.stream.IntStream;
import javafx.scene.control.TableView;
import partex.preview.Figures;
import partex.preview.Preview;
import partex.run.Observed;
import partex.run.Run;
import partex.ui.common.Tables;

/** Each reducer or bin as it was predicted and as Hadoop's tasks saw it. */
final class CheckTable extends TableView<Integer> {
    CheckTable(Run run, Observed observed) {
        Preview preview = run.preview();
        boolean binning = preview.experiment().isBinning();
        setAccessibleText("Predicted and observed");
        Tables.prepare(this, "");
        Tables.column(this, binning ? "Bin" : "Reducer", 80, slot -> Figures.key(preview.slotName(slot)));
        Tables.column(
                this, "Predicted", 90, slot -> Figures.count(preview.loads().records()[slot]), "number");
        Tables.column(
                this, "Observed", 90, slot -> Figures.count(observed.loads().records()[slot]), "number");
        if (preview.experiment().combines()) {
            Tables.column(this, "Combined to", 100, slot -> Figures.count(observed.received()[slot]), "number");
        }
        Tables.column(this, "Bytes", 80, slot -> Figures.bytes(observed.loads().bytes()[slot]), "number");
        if (!binning) {
            Tables.column(this, "Time", 70, slot -> Figures.duration(observed.millis()[slot]), "number");
        }
        if (Arrays.stream(observed.hosts()).anyMatch(host -> !host.isEmpty())) {
            Tables.column(this, "Host", 110, slot -> observed.hosts()[slot]);
        }
        Tables.column(this, "Keys and counts", 130, slot -> run.matches(slot) ? "✓ as predicted" : "✗ different");
        getItems().setAll(IntStream.range(0, preview.loads().slots()).boxed().toList());
    }
}
