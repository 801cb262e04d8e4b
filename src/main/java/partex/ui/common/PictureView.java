package partex.ui.common;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import javafx.util.Subscription;
import partex.chart.Drawing;
import partex.chart.Palette;
import partex.chart.Picture;
import partex.chart.Shape;

/** Shows a drawing at the size it is given, with a tip for the spot under the pointer. */
public final class PictureView extends Region {
    private final Canvas canvas = new Canvas();
    private final Tooltip tip = new Tooltip();
    private Drawing drawing = picture -> {};
    private Picture picture = new Picture(0, 0, Palette.LIGHT);
    private Palette palette = Palette.LIGHT;
    private Consumer<Picture.Spot> onClick = spot -> {};
    private Subscription following = Subscription.EMPTY;
    private double zoom = 1;
    private boolean outdated;

    public PictureView() {
        getStyleClass().add("picture");
        getChildren().add(canvas);
        canvas.setManaged(false);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setOnMouseMoved(this::showTip);
        setOnMouseExited(event -> tip.hide());
        setOnMouseClicked(event -> {
            if (isFocusTraversable()) {
                requestFocus();
            }
            spotAt(event.getX(), event.getY()).ifPresent(onClick);
        });
    }

    public void follow(ObservableValue<Palette> colors) {
        following.unsubscribe();
        following = colors.subscribe(chosen -> {
            palette = chosen;
            show(drawing);
        });
    }

    public void show(Drawing drawing) {
        this.drawing = drawing;
        outdated = true;
        tip.hide();
        setNeedsLayout(true); // draws once a frame, however often this is called
        if (getParent() != null) {
            getParent().requestLayout();
        }
    }

    public void onClick(Consumer<Picture.Spot> action) {
        onClick = action;
    }

    /** Enlarges everything, text included. */
    public void zoom(double factor) {
        zoom = factor;
        show(drawing);
    }

    public Drawing drawing() {
        return drawing;
    }

    public Picture picture() {
        return picture;
    }

    public Optional<Picture.Spot> spotAt(double x, double y) {
        return picture.spotAt(x / zoom, y / zoom);
    }

    private void showTip(MouseEvent event) {
        spotAt(event.getX(), event.getY())
                .ifPresentOrElse(
                        spot -> {
                            tip.setText(spot.tip().get());
                            tip.show(this, event.getScreenX() + 14, event.getScreenY() + 16);
                        },
                        tip::hide);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        if (!outdated && canvas.getWidth() == getWidth() && canvas.getHeight() == getHeight()) {
            return;
        }
        outdated = false;
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        picture = drawing.at(getWidth() / zoom, getHeight() / zoom, palette);
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(0, 0, getWidth(), getHeight());
        graphics.scale(zoom, zoom);
        graphics.setTextBaseline(VPos.CENTER);
        picture.shapes().forEach(shape -> paint(graphics, shape));
    }

    private static void paint(GraphicsContext graphics, Shape shape) {
        if (shape instanceof Shape.Box box) {
            graphics.setFill(Look.color(box.color()));
            if (box.radius() == 0) {
                graphics.fillRect(box.x(), box.y(), box.width(), box.height());
            } else {
                graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * box.radius(), 2 * box.radius());
            }
        } else if (shape instanceof Shape.Line line) {
            graphics.setStroke(Look.color(line.color()));
            graphics.setLineWidth(line.width());
            graphics.setLineJoin(StrokeLineJoin.ROUND);
            graphics.setLineDashes(line.dashed() ? new double[] {4, 4} : new double[0]);
            graphics.strokePolyline(line.xs(), line.ys(), line.xs().length);
        } else if (shape instanceof Shape.Ribbon ribbon) {
            paintRibbon(graphics, ribbon);
        } else if (shape instanceof Shape.Text text) {
            graphics.setFill(Look.color(text.color()));
            graphics.setFont(Font.font(Look.FONT, text.bold() ? FontWeight.BOLD : FontWeight.NORMAL, text.size()));
            graphics.setTextAlign(
                    switch (text.align()) {
                        case START -> TextAlignment.LEFT;
                        case MIDDLE -> TextAlignment.CENTER;
                        case END -> TextAlignment.RIGHT;
                    });
            graphics.fillText(text.text(), text.x(), text.y());
        }
    }

    private static void paintRibbon(GraphicsContext graphics, Shape.Ribbon ribbon) {
        double middle = (ribbon.x1() + ribbon.x2()) / 2;
        double lowerLeft = ribbon.y1() + ribbon.thickness();
        double lowerRight = ribbon.y2() + ribbon.thickness();
        graphics.setFill(Look.color(ribbon.color()));
        graphics.beginPath();
        graphics.moveTo(ribbon.x1(), ribbon.y1());
        graphics.bezierCurveTo(middle, ribbon.y1(), middle, ribbon.y2(), ribbon.x2(), ribbon.y2());
        graphics.lineTo(ribbon.x2(), lowerRight);
        graphics.bezierCurveTo(middle, lowerRight, middle, lowerLeft, ribbon.x1(), lowerLeft);
        graphics.fill();
    }
}
