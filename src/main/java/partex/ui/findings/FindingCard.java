package partex.ui.findings;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import partex.experiment.Fix;
import partex.preview.Finding;
import partex.ui.common.Paragraph;
import partex.ui.common.Views;
import partex.ui.session.Workspace;

/** A finding with a button for each of its fixes. Clicking the card marks its bars in the chart. */
public final class FindingCard extends VBox {
    private final Workspace workspace;
    private final Label title = new Paragraph("", "strong");
    private final Label message = new Paragraph("");
    private final VBox buttons = new VBox(5);
    private List<Integer> slots = List.of();

    public FindingCard(Workspace workspace) {
        this.workspace = workspace;
        getStyleClass().add("finding");
        getChildren().addAll(title, message, buttons);
        setFocusTraversable(true);
        setOnMouseClicked(event -> highlight());
        setOnKeyPressed(event -> {
            if (equals(event.getTarget()) && (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.ENTER)) {
                highlight();
            }
        });
    }

    /** {@code outcomes} has what each fix would give, as far as that is known yet. */
    public void show(Finding finding, Map<Fix, String> outcomes) {
        slots = finding.slots();
        for (Finding.Severity severity : Finding.Severity.values()) {
            Views.style(this, "is-" + severity.name().toLowerCase(Locale.ROOT), severity == finding.severity());
        }
        title.setText(finding.title());
        message.setText(finding.message());
        setAccessibleText(finding.title() + ". " + finding.message());
        Views.show(buttons, !finding.fixes().isEmpty());
        Views.fill(buttons, finding.fixes(), Button.class, () -> Views.button("", () -> {}, "fix"), (button, fix) -> {
            button.setText(fix.label() + (outcomes.containsKey(fix) ? "  →  " + outcomes.get(fix) : ""));
            button.setOnAction(event -> workspace.session().edits().apply(fix.result()));
            Views.style(
                    button,
                    "accent",
                    fix.equals(finding.fixes().get(0)) && finding.severity() != Finding.Severity.NOTE);
        });
    }

    private void highlight() {
        Set<Integer> marked = Set.copyOf(slots);
        ObjectProperty<Set<Integer>> highlighted = workspace.selection().highlighted();
        highlighted.set(marked.equals(highlighted.get()) ? Set.of() : marked);
        if (!slots.isEmpty()) {
            workspace.page().set(Workspace.Page.CHART);
            workspace.selection().chooseBar(slots.get(0));
        }
    }
}
