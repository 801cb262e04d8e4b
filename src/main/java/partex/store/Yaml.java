package partex.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;
import partex.job.InputException;

/** A YAML mapping in which every value stays text: {@code 007} is no number, and {@code no} no boolean. */
public final class Yaml {
    /** The key that every file starts with; its value is the version of the file's format. */
    private static final String VERSION = "partex";

    private static final String CURRENT_VERSION = "1";

    private final Path file;
    private final Map<?, ?> entries;

    private Yaml(Path file, Map<?, ?> entries) {
        this.file = file;
        this.entries = entries;
    }

    public static Yaml read(Path file) {
        Object document;
        try (InputStream in = Files.newInputStream(file)) {
            document = new Load(LoadSettings.builder()
                            .setLabel(String.valueOf(file.getFileName()))
                            .setSchema(new FailsafeSchema())
                            .build())
                    .loadFromInputStream(in);
        } catch (IOException e) {
            throw new InputException(
                    file + (e instanceof NoSuchFileException ? " does not exist." : " cannot be read: " + e), e);
        } catch (YamlEngineException | StackOverflowError e) {
            throw new InputException(
                    file + " is not valid YAML: "
                            + String.valueOf(e.getMessage()).strip().replaceAll("\\s+", " "),
                    e);
        }
        if (!(document instanceof Map<?, ?> entries) || !entries.containsKey(VERSION)) {
            throw new InputException(file + " is not a file of Partition Explorer: it lacks the line “partex: 1”.");
        }
        Object version = entries.remove(VERSION);
        if (!CURRENT_VERSION.equals(version)) {
            throw new InputException(file + " is in format " + version + ", and needs a newer Partition Explorer.");
        }
        return new Yaml(file, entries);
    }

    /** Values are texts, lists of texts, or mappings of the same. */
    public static void write(Path file, Map<String, ?> entries) {
        Map<String, Object> document = new LinkedHashMap<>(Map.of(VERSION, CURRENT_VERSION));
        document.putAll(entries);
        DumpSettings style = DumpSettings.builder()
                .setSchema(new FailsafeSchema())
                .setDefaultFlowStyle(FlowStyle.BLOCK)
                .setSplitLines(false)
                .build();
        AtomicFile.replace(file, new Dump(style).dumpToString(document));
    }

    public Path file() {
        return file;
    }

    public List<String> keys() {
        return entries.keySet().stream().map(String::valueOf).toList();
    }

    /** Refuses any other key, which is likely to be a slip. */
    public Yaml allowing(String... known) {
        for (String key : keys()) {
            if (!List.of(known).contains(key)) {
                throw fault(key + " is not one of " + String.join(", ", known) + ".");
            }
        }
        return this;
    }

    /** Empty if the key is absent. */
    public String text(String key) {
        return String.join("\n", texts(key));
    }

    /** One text or a list of them; none if the key is absent. */
    public List<String> texts(String key) {
        return items(key).stream()
                .map(item -> {
                    if (item instanceof Map || item instanceof List) {
                        throw fault(
                                key + " must be text or a list of texts. Put text with a colon or brackets in quotes.");
                    }
                    return Objects.toString(item, "");
                })
                .toList();
    }

    /** One mapping or a list of them; none if the key is absent. */
    public List<Yaml> mappings(String key) {
        return items(key).stream()
                .map(item -> {
                    if (!(item instanceof Map<?, ?> mapping)) {
                        throw fault(key + " must hold lines like “name: value”.");
                    }
                    return new Yaml(file, mapping);
                })
                .toList();
    }

    private List<?> items(String key) {
        Object value = entries.get(key);
        return value instanceof List<?> list
                ? list
                : entries.containsKey(key) ? Collections.singletonList(value) : List.of();
    }

    public InputException fault(String problem) {
        return new InputException("In " + file + ": " + problem);
    }
}
