package partex.job.input;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/**
 * Text that may hold bytes which are not UTF-8. Hadoop keeps such bytes apart, so a trip through {@code String} must
 * too: each becomes a lone low surrogate, which valid text never has.
 */
public final class Utf8 {
    private static final int ESCAPE = 0xDC00;

    private Utf8() {}

    public static boolean isAscii(byte[] bytes, int start, int end) {
        int seen = 0;
        for (int at = start; at < end; at++) {
            seen |= bytes[at];
        }
        return seen >= 0;
    }

    public static boolean isValid(byte[] bytes, int start, int end) {
        return isAscii(bytes, start, end)
                || decode(bytes, start, end).codePoints().noneMatch(Utf8::isEscape);
    }

    /** Decodes without loss: {@link #encode} gives the same bytes back. */
    public static String decode(byte[] bytes, int start, int end) {
        String text = new String(bytes, start, end - start, StandardCharsets.UTF_8);
        if (text.indexOf('\uFFFD') < 0) {
            return text;
        }
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes, start, end - start);
        char[] chars = new char[end - start];
        CharBuffer out = CharBuffer.wrap(chars);
        while (decoder.decode(in, out, true).isError()) {
            out.put((char) (ESCAPE | (in.get() & 0xFF)));
        }
        return new String(chars, 0, out.position());
    }

    public static byte[] encode(String text) {
        ByteArrayOutputStream out = new ByteArrayOutputStream(text.length());
        int plain = 0;
        for (int at = 0;
                at <= text.length();
                at += at < text.length() ? Character.charCount(text.codePointAt(at)) : 1) {
            if (at == text.length() || isEscape(text.codePointAt(at))) {
                byte[] run = text.substring(plain, at).getBytes(StandardCharsets.UTF_8);
                out.write(run, 0, run.length);
                if (at < text.length()) {
                    out.write(text.charAt(at));
                }
                plain = at + 1;
            }
        }
        return out.toByteArray();
    }

    /** The text for people, with each stray byte written like {@code \xF6}. */
    public static String show(byte[] bytes, int start, int end) {
        String text = decode(bytes, start, end);
        if (isAscii(bytes, start, end)) {
            return text;
        }
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(codePoint -> {
            if (isEscape(codePoint)) {
                shown.append(String.format(Locale.ROOT, "\\x%02X", codePoint & 0xFF));
            } else {
                shown.appendCodePoint(codePoint);
            }
        });
        return shown.toString();
    }

    private static boolean isEscape(int codePoint) {
        return (codePoint & ~0xFF) == ESCAPE;
    }
}
