package partex.job.input;

import java.util.function.BiFunction;

/** The kinds of file that can be read. */
public enum Format {
    DELIMITED("delimited", "Delimited text", Names.FIXED, DelimitedParser::new),
    ACCESS("access", "Access log", Names.FIXED, AccessLogParser::new),
    XML("xml", "XML rows", Names.OPEN, XmlRowParser::new),
    LINES("lines", "Plain lines", Names.FIXED, LineParser::new);

    /** Whether the start of a file tells all its field names, or any record may bring new ones. */
    public enum Names {
        FIXED,
        OPEN
    }

    private final String id;
    private final String title;
    private final Names names;

    @SuppressWarnings("ImmutableEnumChecker") // a constructor reference
    private final BiFunction<Layout, Buffer, Parser> parsers;

    Format(String id, String title, Names names, BiFunction<Layout, Buffer, Parser> parsers) {
        this.id = id;
        this.title = title;
        this.names = names;
        this.parsers = parsers;
    }

    /** The name on the command line and in experiment files. */
    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public Names names() {
        return names;
    }

    Parser parser(Layout layout, Buffer buffer) {
        return parsers.apply(layout, buffer);
    }
}
