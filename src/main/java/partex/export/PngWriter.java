package partex.export;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import partex.chart.Picture;
import partex.chart.Shape;

/** Paints a picture's shapes with Java 2D, which needs no window. */
final class PngWriter {
    private static final int SCALE = 2;

    private final Graphics2D graphics;

    private PngWriter(Graphics2D graphics) {
        this.graphics = graphics;
    }

    static byte[] write(Picture picture) {
        BufferedImage image = new BufferedImage(
                Math.max(1, (int) (SCALE * picture.width())),
                Math.max(1, (int) (SCALE * picture.height())),
                BufferedImage.TYPE_INT_RGB);
        new PngWriter(image.createGraphics()).paint(picture);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void paint(Picture picture) {
        graphics.scale(SCALE, SCALE);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        box(new Shape.Box(
                0, 0, picture.width(), picture.height(), 0, picture.palette().background()));
        for (Shape shape : picture.shapes()) {
            if (shape instanceof Shape.Box box) {
                box(box);
            } else if (shape instanceof Shape.Line line) {
                line(line);
            } else if (shape instanceof Shape.Ribbon ribbon) {
                ribbon(ribbon);
            } else {
                text((Shape.Text) shape);
            }
        }
        graphics.dispose();
    }

    private void box(Shape.Box box) {
        use(box.color());
        double arc = 2 * box.radius();
        graphics.fill(new RoundRectangle2D.Double(box.x(), box.y(), box.width(), box.height(), arc, arc));
    }

    private void line(Shape.Line line) {
        Path2D path = new Path2D.Double();
        for (int at = 0; at < line.xs().length; at++) {
            if (at == 0) {
                path.moveTo(line.xs()[at], line.ys()[at]);
            } else {
                path.lineTo(line.xs()[at], line.ys()[at]);
            }
        }
        use(line.color());
        float[] dashes = line.dashed() ? new float[] {4, 4} : null;
        graphics.setStroke(
                new BasicStroke((float) line.width(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        graphics.draw(path);
    }

    private void ribbon(Shape.Ribbon band) {
        double middle = (band.x1() + band.x2()) / 2;
        double lower1 = band.y1() + band.thickness();
        double lower2 = band.y2() + band.thickness();
        Path2D path = new Path2D.Double();
        path.moveTo(band.x1(), band.y1());
        path.curveTo(middle, band.y1(), middle, band.y2(), band.x2(), band.y2());
        path.lineTo(band.x2(), lower2);
        path.curveTo(middle, lower2, middle, lower1, band.x1(), lower1);
        use(band.color());
        graphics.fill(path);
    }

    private void text(Shape.Text text) {
        Font font = new Font(Font.SANS_SERIF, text.bold() ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) text.size());
        double width = font.getStringBounds(text.text(), graphics.getFontRenderContext())
                .getWidth();
        double left = switch (text.align()) {
            case START -> text.x();
            case MIDDLE -> text.x() - width / 2;
            case END -> text.x() - width;
        };
        use(text.color());
        graphics.setFont(font);
        graphics.drawString(text.text(), (float) left, (float) (text.y() + 0.35 * text.size()));
    }

    private void use(int color) {
        graphics.setColor(new Color(color, true));
    }
}
