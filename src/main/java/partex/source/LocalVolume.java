package partex.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import partex.job.InputException;
import partex.job.input.Storage;

/** This machine's files. */
public final class LocalVolume implements Volume {
    @Override
    public InputStream open(String location, long position) throws IOException {
        return Storage.LOCAL.open(location, position);
    }

    @Override
    public List<StoredFile> list(String input) {
        Path path = Path.of(input).toAbsolutePath();
        try {
            return List.of(new StoredFile(
                    path.toString(),
                    String.valueOf(path.getFileName()),
                    Files.size(path),
                    Files.getLastModifiedTime(path).toMillis()));
        } catch (IOException e) {
            throw new InputException(input + " does not exist.", e);
        }
    }
}
