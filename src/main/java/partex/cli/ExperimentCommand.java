package partex.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import partex.engine.Engine;
import partex.experiment.Experiment;
import partex.experiment.Setting;
import partex.experiment.Settings;
import partex.job.InputException;
import partex.store.ExperimentFile;
import partex.store.Home;
import partex.store.ScriptFile;
import partex.store.Trust;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that works on an experiment, given as files and an option for each of the {@link Settings}. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
abstract class ExperimentCommand implements Callable<Integer> {
    @CommandLine.Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "Files, folders, hdfs:// URIs, or a saved experiment, which options then override.")
    List<String> files = List.of();

    @Option(
            names = "--collect",
            order = 500,
            description = "Write each key's lines unchanged; short for --job collect.")
    boolean collect;

    @Option(names = "--script-file", order = 500, paramLabel = "F", description = "Read the script from a file.")
    @Nullable
    Path scriptFile;

    @Option(
            names = "--trust",
            order = 500,
            description = "Run the code, and open the network paths, that the saved experiment names.")
    boolean trust;

    @Option(
            names = "--save",
            order = 500,
            paramLabel = "F",
            description = "Also save the experiment, as a new *.partex.yaml file.")
    @Nullable
    Path save;

    @Option(names = "--json", order = 500, description = "Print JSON instead of text.")
    boolean json;

    @CommandLine.Mixin
    ClusterOptions cluster = new ClusterOptions();

    private Experiment experiment = Experiment.EMPTY;

    /** Adds the settings to a command's own options. */
    static void addSettings(CommandSpec command) {
        int order = 100;
        for (Setting<?> setting : Settings.all()) {
            if (!setting.equals(Settings.INPUT)) {
                OptionSpec.Builder option = OptionSpec.builder(setting.toString())
                        .description(setting.help())
                        .order(order++)
                        .paramLabel(setting.label());
                command.addOption((setting.arity() == Setting.Arity.FLAG
                                ? option.type(boolean.class)
                                : option.type(String[].class).arity("1"))
                        .build());
            }
        }
    }

    /** Does the command's work, and returns the exit status. */
    abstract int execute(Engine engine, Terminal terminal) throws IOException;

    @Override
    public final Integer call() throws IOException {
        experiment = parse();
        if (save != null) {
            if (!ExperimentFile.isOne(save.toString()) || Files.exists(save)) {
                throw new InputException(
                        "--save needs a new file whose name ends in " + ExperimentFile.SUFFIX + ", not " + save + ".");
            }
            ExperimentFile.write(experiment, save);
            if (files.stream().noneMatch(ExperimentFile::isOne)) { // all of its code is the user's own
                new Trust(Home.folder()).grant(experiment);
            }
        }
        try (Engine engine = new Engine(cluster.runner());
                Terminal terminal = new Terminal(spec.commandLine().getErr())) {
            return execute(engine, terminal);
        }
    }

    Experiment experiment() {
        return experiment;
    }

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    private Experiment parse() {
        Map<Setting<?>, List<String>> options = options();
        List<String> saved = files.stream().filter(ExperimentFile::isOne).toList();
        if (saved.size() > 1) {
            throw new InputException("Name one saved experiment, not " + saved.size() + ".");
        }
        if (saved.size() < files.size()) {
            options.put(
                    Settings.INPUT,
                    files.stream().filter(file -> !saved.contains(file)).toList());
        }
        Experiment parsed =
                (saved.isEmpty() ? Experiment.EMPTY : ExperimentFile.read(Path.of(saved.get(0)))).overriddenBy(options);
        Experiment inherited = parsed;
        for (Setting<?> given : options.keySet()) {
            inherited = given.equals(Settings.STRATEGY) ? inherited : inherited.without(given);
        }
        if (!trust && !new Trust(Home.folder()).allows(inherited)) {
            throw new InputException(saved.get(0)
                    + (Trust.hasCode(inherited)
                            ? " holds code that would run with your rights"
                            : " names a network path")
                    + ". Read this, and add --trust if you agree:\n" + Trust.describe(inherited));
        }
        if (options.containsKey(Settings.COMBINER) && parsed.has(Settings.COMBINER) && !parsed.combines()) {
            throw new InputException(
                    "--combiner needs counts or sums to add up, and a job that collects or bins lines has none.");
        }
        return parsed;
    }

    private Map<Setting<?>, List<String>> options() {
        Map<Setting<?>, List<String>> options = new HashMap<>();
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            Settings.named(option.longestName().replaceFirst("^-+", "")).ifPresent(setting -> {
                List<String> texts = option.getValue() instanceof String[] given
                        ? List.of(given)
                        : List.of(String.valueOf((Object) option.getValue()));
                options.put(
                        setting,
                        setting.arity() == Setting.Arity.MANY ? texts : texts.subList(texts.size() - 1, texts.size()));
            });
        }
        if (collect && options.put(Settings.JOB, List.of("collect")) != null) {
            throw new InputException("Give --collect or --job, not both.");
        }
        if (scriptFile != null && options.put(Settings.SCRIPT, List.of(ScriptFile.read(scriptFile))) != null) {
            throw new InputException("Give --script or --script-file, not both.");
        }
        return options;
    }
}
