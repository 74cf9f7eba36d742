package nonet.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import nonet.text.Language;
import nonet.text.Messages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Parses the arguments and runs one command. The help texts are in the bundle "cli". */
@Command(name = "nonet", sortOptions = false)
public final class Cli {
    /** The names of the commands, between spaces. It is a constant, so using it does not load this class. */
    public static final String COMMANDS = " classic generate solve rate explain steps convert print ";

    static final int SUCCESS = 0;
    static final int NO_SINGLE_SOLUTION = 1;
    static final int BAD_INPUT = 2;

    @Option(names = "--language", paramLabel = "en|ru", scope = ScopeType.INHERIT)
    @Nullable
    String language;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            scope = ScopeType.INHERIT)
    boolean version;

    private Cli() {}

    /** Runs a command, and returns the exit status. */
    public static int run(Terminal terminal, String... arguments) {
        // The language is needed before parsing, for the help and for the parser's own complaints.
        Matcher asked = java.util.regex.Pattern.compile("--language[ =](\\S+)").matcher(String.join(" ", arguments));
        Locale locale = asked.find() ? Locale.forLanguageTag(asked.group(1)) : terminal.locale();
        Output output = new Output(terminal, new Messages(Language.of(locale)));
        int status;
        try {
            status = parser(output, arguments.length == 0 ? "" : arguments[0]).execute(arguments);
        } finally {
            output.flush();
        }
        Optional<IOException> failure = terminal.outputFailure();
        if (failure.isPresent()) {
            output.complain(output.text()
                    .get("cli.not-written", String.valueOf(failure.get().getMessage())));
            return BAD_INPUT;
        }
        return status;
    }

    /** What the program does when it is asked for its window and there is no screen. */
    public static int runWithoutDisplay(Terminal terminal) {
        terminal.err().println(new Messages(Language.of(terminal.locale())).get("cli.no-display"));
        terminal.err().flush();
        return run(terminal, "classic");
    }

    /** Reading a command's options takes time, so if the first word names a command, the parser learns no other. */
    private static CommandLine parser(Output output, String firstWord) {
        Messages text = output.text();
        CommandLine parser = new CommandLine(new Cli());
        List<String> names = List.of(COMMANDS.strip().split(" ", -1));
        for (String name : names.contains(firstWord) ? List.of(firstWord) : names) {
            parser.addSubcommand(command(name, output));
        }
        parser.setExpandAtFiles(false)
                .setResourceBundle(text.bundle("cli"))
                .setOut(output.terminal().out())
                .setErr(output.terminal().err())
                .setParameterExceptionHandler((fault, arguments) -> {
                    output.complain(Arguments.describe(text, fault));
                    output.complain(text.get(
                            "cli.see-help",
                            fault.getCommandLine().getCommandSpec().qualifiedName()));
                    return BAD_INPUT;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    output.complain(
                            failure instanceof UsageException
                                    ? "" + failure.getMessage()
                                    : text.get("cli.failed", failure));
                    return BAD_INPUT;
                });
        Arguments.registerConverters(parser, text);
        String version = text.get("app.name") + " " + Messages.version();
        parser.getCommandSpec().version(version);
        parser.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec().version(version));
        return parser;
    }

    private static Object command(String name, Output output) {
        return switch (name) {
            case "classic" -> new ClassicCommand(output);
            case "generate" -> new GenerateCommand(output);
            case "solve" -> new SolveCommand(output);
            case "rate" -> new RateCommand(output);
            case "explain" -> new ExplainCommand(output);
            case "steps" -> new StepsCommand(output);
            case "convert" -> new ConvertCommand(output);
            case "print" -> new PrintCommand(output);
            default -> throw new IllegalArgumentException(name);
        };
    }
}
