package partex.chart;

/**
 * The colours of charts, as 0xAARRGGBB.
 *
 * @param tail the keys that have no colour of their own
 */
public record Palette(
        int background,
        int text,
        int muted,
        int grid,
        int tail,
        int accent,
        int selection,
        int highlight,
        int danger,
        int success) {
    public static final Palette LIGHT = new Palette(
            0xFFFFFFFF,
            0xFF1F2328,
            0xFF59636E,
            0xFFE6EAEF,
            0xFFB4BDC7,
            0xFF0969DA,
            0xFFDDF0FF,
            0xFFFFF3BF,
            0xFFCF222E,
            0xFF1A7F37);
    public static final Palette DARK = new Palette(
            0xFF0D1117,
            0xFFE6EDF3,
            0xFF9DA7B3,
            0xFF21262D,
            0xFF4B5563,
            0xFF58A6FF,
            0xFF132C4D,
            0xFF3F3410,
            0xFFFF6A61,
            0xFF3FB950);

    /** Okabe and Ito's colours, then three of Paul Tol's: people with any common colour blindness tell them apart. */
    private static final int[] KEYS = {
        0xFFD55E00,
        0xFF0072B2,
        0xFF009E73,
        0xFFE69F00,
        0xFFCC79A7,
        0xFF56B4E9,
        0xFFF0E442,
        0xFF882255,
        0xFF999933,
        0xFF44AA99
    };

    public static final int KEY_COLORS = KEYS.length;

    /** The colour of the heavy key with this rank; of any other key for -1. */
    public int key(int rank) {
        return rank < 0 ? tail : KEYS[rank];
    }

    /** The same, with no greys in the text: for a projector. */
    public Palette strong() {
        return new Palette(
                background,
                text,
                text,
                mix(grid, text, 0.15),
                mix(tail, text, 0.1),
                accent,
                selection,
                highlight,
                danger,
                success);
    }

    /** Black or white, whichever reads better on a colour. */
    public static int textOn(int color) {
        double brightness = 0.299 * (color >> 16 & 0xFF) + 0.587 * (color >> 8 & 0xFF) + 0.114 * (color & 0xFF);
        return brightness > 135 ? 0xFF1F2328 : 0xFFFFFFFF;
    }

    public static int mix(int from, int to, double part) {
        int mixed = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round((from >> shift & 0xFF) * (1 - part) + (to >> shift & 0xFF) * part) << shift;
        }
        return mixed;
    }

    public static int faded(int color, double opacity) {
        return (int) Math.round(255 * opacity) << 24 | (color & 0xFFFFFF);
    }
}
