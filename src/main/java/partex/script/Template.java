package partex.script;

/** A script to start from. */
public record Template(String title, String code) {}
