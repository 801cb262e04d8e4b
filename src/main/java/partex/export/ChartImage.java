package partex.export;

import partex.chart.Picture;

/** A picture as an image file. */
public final class ChartImage {
    private ChartImage() {}

    /** An SVG document that can also stand inside a page. The picture's tips become tooltips. */
    public static String svg(Picture picture) {
        return SvgWriter.write(picture);
    }

    /** Two pixels to each unit of the picture, so that it stays sharp on a slide. */
    public static byte[] png(Picture picture) {
        return PngWriter.write(picture);
    }
}
