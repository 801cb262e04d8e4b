package partex.source;

/**
 * A file as a listing found it. Two listings are equal while no file has changed.
 *
 * @param location an absolute path, or a URI
 * @param name what messages call it
 */
public record StoredFile(String location, String name, long length, long modified) {}
