package partex.experiment;

import java.util.List;
import java.util.Locale;

/** The characters between cells, as users name them. */
public final class Separators {
    private static final List<String> NAMES = List.of("tab", "comma", "semicolon", "pipe", "space");
    public static final String USUAL = "\t,;| ";

    private Separators() {}

    public static char parse(String text) {
        int named = NAMES.indexOf(text.equals("\\t") ? "tab" : text.toLowerCase(Locale.ROOT));
        char separator = named >= 0 ? USUAL.charAt(named) : text.length() == 1 ? text.charAt(0) : '\n';
        if (text.matches("\\\\x[0-7]\\p{XDigit}")) {
            separator = (char) Integer.parseInt(text.substring(2), 16);
        }
        if (separator > '~' || separator == '\n' || separator == '\r' || separator == '"') {
            throw new IllegalArgumentException(
                    "write " + String.join(", ", NAMES) + ", one ASCII character, or a code such as \\x01");
        }
        return separator;
    }

    public static String name(char separator) {
        int named = USUAL.indexOf(separator);
        if (named >= 0) {
            return NAMES.get(named);
        }
        return separator < ' ' ? String.format(Locale.ROOT, "\\x%02X", (int) separator) : String.valueOf(separator);
    }
}
