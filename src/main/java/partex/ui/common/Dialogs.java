package partex.ui.common;

import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import partex.job.InputException;

/** The window's own dialogs. None blocks: the answer goes to a callback. */
public final class Dialogs {
    private final Stage owner;

    public Dialogs(Stage owner) {
        this.owner = owner;
    }

    public void error(Throwable failure) {
        if (failure instanceof CancellationException) {
            return;
        }
        tell("That did not work", Views.messageOf(failure));
    }

    public void tell(String title, String text) {
        show(title, paragraph(text));
    }

    /** Shows something, with a button to close it. */
    public Dialog<ButtonType> show(String title, Node content) {
        Dialog<ButtonType> dialog = create(title, content, new ButtonType("Close", ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.show();
        return dialog;
    }

    /** Asks before something risky. Enter does not agree. {@code quoted} is shown as code, if there is any. */
    public void confirm(String title, String question, String quoted, String yes, Consumer<Boolean> answer) {
        VBox content = new VBox(10, paragraph(question));
        if (!quoted.isEmpty()) {
            TextArea code = new TextArea(quoted);
            code.setEditable(false);
            code.setWrapText(true);
            code.setAccessibleText("What you are asked to agree to");
            code.getStyleClass().add("code");
            content.getChildren().add(code);
        }
        ButtonType agree = new ButtonType(yes, ButtonBar.ButtonData.OTHER);
        Dialog<ButtonType> dialog = create(title, content, agree, ButtonType.CANCEL);
        dialog.setOnHidden(event -> answer.accept(agree.equals(dialog.getResult())));
        dialog.show();
    }

    /** Shows a form. If {@code accept} refuses what was entered, the form stays open and says why. */
    public void form(String title, Node form, String action, Runnable accept) {
        Label problem = new Paragraph("", "problem");
        problem.setMaxWidth(520);
        Views.show(problem, false);
        ButtonType submit = new ButtonType(action, ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = create(title, new VBox(10, form, problem), submit, ButtonType.CANCEL);
        dialog.getDialogPane().lookupButton(submit).addEventFilter(ActionEvent.ACTION, event -> {
            try {
                accept.run();
            } catch (InputException refusal) {
                Views.say(problem, Views.messageOf(refusal));
                dialog.getDialogPane().getScene().getWindow().sizeToScene();
                event.consume();
            }
        });
        dialog.show();
    }

    private static Label paragraph(String text) {
        Label label = new Paragraph(text);
        label.setPrefWidth(480);
        return label;
    }

    private Dialog<ButtonType> create(String title, Node content, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.setHeaderText(title);
        dialog.setResizable(true);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().setAll(buttons);
        return dialog;
    }
}
