package partex.chart;

/** A chart that can be laid out at any size. */
@FunctionalInterface
public interface Drawing {
    void drawOn(Picture picture);

    default Picture at(double width, double height, Palette palette) {
        Picture picture = new Picture(width, height, palette);
        drawOn(picture);
        return picture;
    }
}
