package partex.ui.script;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Style classes for Java source. */
final class JavaColors {
    private static final List<String> KINDS = List.of("comment", "string", "number", "annotation", "word");
    private static final Pattern TOKEN = Pattern.compile("(?<comment>//.*|/\\*(?s:.*?)(?:\\*/|\\z))"
            + "|(?<string>\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]|\\\\.){1,6}')"
            + "|(?<number>\\b\\d[\\w.]*)|(?<annotation>@\\w+)|(?<word>[\\p{L}_$][\\p{L}\\w$]*)");

    private JavaColors() {}

    /** {@code wrong} marks the characters that the compiler complains about. */
    static StyleSpans<Collection<String>> of(String code, BitSet wrong) {
        String[] styles = new String[code.length()];
        Arrays.fill(styles, "plain");
        for (Matcher token = TOKEN.matcher(code); token.find(); ) {
            Arrays.fill(styles, token.start(), token.end(), styleOf(token));
        }
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        spans.add(List.of(), 0);
        for (int at = 0; at < styles.length; at++) { // the builder joins equal neighbours
            spans.add(wrong.get(at) ? List.of(styles[at], "wrong") : List.of(styles[at]), 1);
        }
        return spans.create();
    }

    private static String styleOf(Matcher token) {
        String kind = KINDS.stream()
                .filter(each -> token.group(each) != null)
                .findFirst()
                .orElseThrow();
        if (!kind.equals("word")) {
            return "java-" + kind;
        }
        return SourceVersion.isKeyword(token.group())
                ? "java-keyword"
                : Character.isUpperCase(token.group().charAt(0)) ? "java-type" : "plain";
    }
}
